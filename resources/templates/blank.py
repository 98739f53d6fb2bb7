//// mapper.py
import sys

for line in sys.stdin:
    # Print a key, a tab and a value.
    print(line.rstrip("\n"), 1, sep="\t")
//// reducer.py
import sys

for line in sys.stdin:
    # The lines come sorted by key.
    print(line, end="")
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
