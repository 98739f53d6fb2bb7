//// mapper.py
import sys

for text in sys.stdin:
    # These formats pass on the offset too.
    offset, line = text.rstrip("\n").split("\t", 1)
    if line.strip():
        print(line)
//// streaming.sh
mapred streaming \
  -mapper cat \
  -inputformat KeyValueTextInputFormat \
  -input input \
  -output first

mapred streaming \
  -files mapper.py \
  -mapper "python3 mapper.py" \
  -inputformat \
    org.apache.hadoop.mapred.lib.CombineTextInputFormat \
  -input first \
  -output second

mapred streaming \
  -files mapper.py \
  -mapper "python3 mapper.py" \
  -inputformat \
    org.apache.hadoop.mapred.lib.NLineInputFormat \
  -input second \
  -output output
