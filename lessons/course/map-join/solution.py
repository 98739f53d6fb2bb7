//// mapper.py
import sys


def table(file):
    with open(file) as rows:
        return [row.strip().split(",")
                for row in rows if row.strip()]


def setup():
    products = {}
    prices = dict(table("prices.csv"))
    for product, name in table("products.csv"):
        products[product] = (name, int(prices[product]))
    return products


products = setup()
for line in sys.stdin:
    if not line.replace(",", "").strip():
        continue  # blank
    order, product, qty = line.strip().split(",")
    if product in products:
        name, price = products[product]
        cost = price * int(qty)
        print(order, f"{name},{cost}", sep="\t")
//// streaming.sh
mapred streaming \
  -files mapper.py,products.csv,prices.csv \
  -mapper "python3 mapper.py" \
  -input input \
  -output output
