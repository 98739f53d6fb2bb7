//// mapper.py
import sys

for line in sys.stdin:
    for word in line.split():
        print(word, 1, sep="\t")
//// reducer.py
import sys

current, total = None, 0
for line in sys.stdin:
    word, count = line.rstrip("\n").split("\t")
    if current is not None and word != current:
        print(current, total, sep="\t")
        total = 0
    current = word
    total += int(count)

# No new word comes after the last one.
if current is not None:
    print(current, total, sep="\t")
//// streaming.sh
mapred streaming \
  -D mapreduce.task.io.sort.mb=8 \
  -D mapreduce.job.maps=5 \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -combiner "python3 reducer.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
