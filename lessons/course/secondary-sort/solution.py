//// mapper.py
import sys

for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    order, item, price = line.strip().split(",")
    # The first two fields are the key.
    print(order, price, sep="\t")
//// reducer.py
import sys

current, seen = None, 0
for line in sys.stdin:
    order, price = line.split()
    if order != current:
        current, seen = order, 0
    seen += 1
    if seen <= 2:
        print(order, price, sep="\t")
//// streaming.sh
mapred streaming \
  -D stream.num.map.output.key.fields=2 \
  -D mapreduce.partition.keypartitioner.options=-k1,1 \
  -D mapreduce.partition.keycomparator.options="-k1,1n -k2,2nr" \
  -D mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapred.lib.KeyFieldBasedComparator \
  -files mapper.py,reducer.py \
  -mapper "python3 mapper.py" \
  -reducer "python3 reducer.py" \
  -partitioner org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner \
  -input input \
  -output output
