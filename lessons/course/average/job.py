//// mapper.py
import sys

for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    fields = line.strip().split(",")
    salary = float(fields[5])
    print(fields[7], salary, sep="\t")
//// mean.py
import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for dept, group in groupby(rows, lambda r: r[0]):
    total = count = 0
    for _, salary in group:
        total += float(salary)
        count += 1
    print(dept, total / count, sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,mean.py \
  -mapper "python3 mapper.py" \
  -combiner "python3 mean.py" \
  -reducer "python3 mean.py" \
  -input input \
  -output output
