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
    # The first two fields are the key.
    print(region, int(amount), item, sep="\t")
//// reducer.py
import sys
from itertools import groupby

# The lines come sorted by key, so
# those of one key are neighbours.
rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for region, group in groupby(rows, lambda row: row[0]):
    items = ",".join(row[2] for row in group)
    print(region, items, sep="\t")
//// streaming.sh
mapred streaming \
  -D stream.num.map.output.key.fields=2 \
  -D mapreduce.partition.keypartitioner.options=-k1,1 \
  -D mapreduce.partition.keycomparator.options="-k1,1 -k2,2nr" \
  -D mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapred.lib.KeyFieldBasedComparator \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -partitioner org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner \
  -input input \
  -output output
