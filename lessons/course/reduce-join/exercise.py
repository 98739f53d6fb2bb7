//// mapper.py
import sys

for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    child, parent = line.strip().split(",")
    print(parent, f"C:{child}", sep="\t")
    print(child, f"P:{parent}", sep="\t")
//// reducer.py
import sys
from itertools import groupby


def join(relatives):
    children, parents = [], []


rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for person, group in groupby(rows, lambda r: r[0]):
    join(row[1] for row in group)
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
