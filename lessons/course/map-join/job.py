//// mapper.py
import sys


def setup():
    names = {}
    with open("products.csv") as rows:
        for row in rows:
            if not row.strip():
                continue
            product, name = row.strip().split(",")
            names[product] = name
            print("reporter:counter:Cache,rows,1",
                  file=sys.stderr)
    return names


names = setup()
for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    order, product, qty = line.strip().split(",")
    if product in names:
        name = names[product]
        print(order, f"{name},{qty}", sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,products.csv \
  -mapper "python3 mapper.py" \
  -input input \
  -output output
