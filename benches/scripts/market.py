# Runs a village market, in which offers to buy and sell are matched by price and then by age.
GOODS = ["wheat", "wool", "iron", "timber", "honey"]
seed = 1776
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def settle(stall, buyer, seller, amount, price):
    buyer["coins"] -= amount * price
    seller["coins"] += amount * price
    stall["price"] = price
    stall["sold"] += amount

def submit(stall, order):
    # Both queues have their best offer first. Buyers like low prices, and sellers high ones.
    if order["side"] == "buy":
        own, opposite, sign = stall["bids"], stall["asks"], 1
    else:
        own, opposite, sign = stall["asks"], stall["bids"], -1
    while order["amount"] > 0 and len(opposite) > 0:
        offer = opposite[0]
        if sign * offer["price"] > sign * order["price"]:
            break
        amount = min(order["amount"], offer["amount"])
        if order["side"] == "buy":
            settle(stall, order["trader"], offer["trader"], amount, offer["price"])
        else:
            settle(stall, offer["trader"], order["trader"], amount, offer["price"])
        order["amount"] -= amount
        offer["amount"] -= amount
        if offer["amount"] == 0:
            opposite.pop(0)
    if order["amount"] > 0:
        position = 0
        while position < len(own) and sign * own[position]["price"] >= sign * order["price"]:
            position += 1
        own.insert(position, order)
        if len(own) > 40:
            own.pop()

traders = []
for number in range(50):
    traders.append({"name": "trader " + str(number), "coins": 100000})
stalls = {}
for good in GOODS:
    stalls[good] = {"price": 200, "sold": 0, "bids": [], "asks": []}

for visit in range(170000):
    stall = stalls[GOODS[next_random(len(GOODS))]]
    order = {
        "trader": traders[next_random(len(traders))],
        "side": ["buy", "sell"][next_random(2)],
        "price": max(1, stall["price"] + next_random(21) - 10),
        "amount": 1 + next_random(20),
    }
    submit(stall, order)

richest = traders[0]
for trader in traders:
    if trader["coins"] > richest["coins"]:
        richest = trader
print(richest["name"])
print(richest["coins"])
print(stalls["wheat"]["sold"])
print(stalls["iron"]["price"])
