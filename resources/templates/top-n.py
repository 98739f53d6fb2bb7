//// mapper.py
import csv
import sys

for row in csv.reader(sys.stdin):
    cells = [cell.strip() for cell in row]
    if not any(cells):
        continue  # a blank row
    region, item, amount = cells
    if amount.lower() == "amount":
        continue  # the header
    print(region, item, int(amount), sep="\t")
//// reducer.py
import sys
from itertools import groupby

# The lines come sorted by key, so
# those of one key are neighbours.
rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for region, group in groupby(rows, lambda row: row[0]):
    totals = {}
    for _, item, amount in group:
        totals[item] = totals.get(item, 0) + int(amount)
    ranked = sorted(totals, key=lambda i: (-totals[i], i))
    for item in ranked[:3]:
        print(region, item, totals[item], sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -input input \
  -output output
