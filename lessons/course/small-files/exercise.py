//// mapper.py
import sys

for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    item, sold = line.strip().split(",")
    print(item, sold, sep="\t")
//// reducer.py
import sys

current, total = None, 0
for line in sys.stdin:
    item, sold = line.rstrip("\n").split("\t")
    if current is not None and item != current:
        print(current, total, sep="\t")
        total = 0
    current = item
    total += int(sold)

# No new item comes after the last one.
if current is not None:
    print(current, total, sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
