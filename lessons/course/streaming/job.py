//// mapper.py
import sys

for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    drink, cups, paid = line.strip().split(",")
    if cups == "cups":
        print("header row", file=sys.stderr)
        continue
    print(drink, cups, paid, sep="\t")
//// reducer.py
import sys

current, sold, taken = None, 0, 0
for line in sys.stdin:
    drink, cups, paid = line.rstrip("\n").split("\t")
    if current is not None and drink != current:
        print(current, sold, taken, sep="\t")
        sold = taken = 0
    current = drink
    sold += int(cups)
    taken += int(paid)

if current is not None:
    print(current, sold, taken, sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
