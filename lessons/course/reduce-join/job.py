//// mapper.py
import os
import sys

path = os.environ["mapreduce_map_input_file"]
for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    fields = line.strip().split(",")
    if os.path.basename(path) == "products.csv":
        product, name = fields
        print(product, f"P:{name}", sep="\t")
    else:
        order, product, qty = fields
        print(product, f"O:{order},{qty}", sep="\t")
//// reducer.py
import sys
from itertools import groupby


def join(values):
    name, orders = None, []
    for value in values:
        if value[0] == "P":
            name = value[2:]
        else:
            orders.append(value[2:].split(","))
    if name is None:
        return
    for order, qty in orders:
        print(order, f"{name},{qty}", sep="\t")


rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for product, group in groupby(rows, lambda r: r[0]):
    join(row[1] for row in group)
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
