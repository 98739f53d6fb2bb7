//// mapper.py
import sys

for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    drink, cups, paid = line.strip().split(",")
    if cups == "cups":
        print("header row", file=sys.stderr)
        continue
    print(drink, cups, sep="\t")
//// reducer.py
import sys

current, sold = None, 0
for line in sys.stdin:
    drink, cups = line.rstrip("\n").split("\t")
    if drink != current:
        if sold >= 3:
            print(current, sold, sep="\t")
        current, sold = drink, 0
    sold += int(cups)

if sold >= 3:
    print(current, sold, sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
