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
    pair, count = line.rstrip("\n").split("\t")
    word, file = pair.split(" ")
    print(word, f"{file}:{count}", sep="\t")
//// list.py
import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t")
        for line in sys.stdin)
for word, group in groupby(rows, lambda r: r[0]):
    files = sorted(entry for _, entry in group)
    print(word, " ".join(files), sep="\t")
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
  -files by_word.py,list.py \
  -mapper "python3 by_word.py" \
  -reducer "python3 list.py" \
  -inputformat SequenceFileAsTextInputFormat \
  -input counts \
  -output output
