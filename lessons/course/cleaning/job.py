//// mapper.py
import sys


def fault(offset, fields):
    if offset == 0:
        return "header"
    if len(fields) != 3:
        return "fields"
    return None


for text in sys.stdin:
    offset, line = text.rstrip("\n").split("\t", 1)
    if not line.strip():
        continue
    reason = fault(int(offset), line.split(","))
    name = reason or "kept"
    print(f"reporter:counter:Rows,{name},1",
          file=sys.stderr)
    if not reason:
        print(line)
//// streaming.sh
mapred streaming \
  -D stream.map.input.ignoreKey=false \
  -files mapper.py \
  -mapper "python3 mapper.py" \
  -input input \
  -output output
