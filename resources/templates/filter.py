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
    if int(amount) >= 10:
        print(region, item, amount, sep="\t")
    else:
        print("reporter:counter:Rows,dropped,1",
              file=sys.stderr)
//// streaming.sh
mapred streaming \
  -files mapper.py \
  -mapper "python3 mapper.py" \
  -reducer NONE \
  -input input \
  -output output
