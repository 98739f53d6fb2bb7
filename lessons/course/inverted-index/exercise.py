//// words.py
import os
import sys

path = os.environ["mapreduce_map_input_file"]
file = os.path.basename(path)
for line in sys.stdin:
    for word in line.split():
        print(f"{word} {file}", 1, sep="\t")
//// sum.py
import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for pair, group in groupby(rows, lambda r: r[0]):
    count = sum(int(one) for _, one in group)
    print(pair, count, sep="\t")
//// by_word.py
import sys

for line in sys.stdin:
    print(line, end="")
//// best.py
import sys

for line in sys.stdin:
    print(line, end="")
//// streaming.sh
mapred streaming \
  -files words.py,sum.py \
  -mapper "python3 words.py" \
  -reducer "python3 sum.py" \
  -outputformat \
    org.apache.hadoop.mapred.SequenceFileOutputFormat \
  -input input \
  -output counts

mapred streaming \
  -files by_word.py,best.py \
  -mapper "python3 by_word.py" \
  -reducer "python3 best.py" \
  -inputformat SequenceFileAsTextInputFormat \
  -input counts \
  -output output
