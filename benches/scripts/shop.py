WARES = ["hay", "wood", "carrot", "pumpkin", "cactus", "sunflower"]

def new_order(number):
    return {"ware": WARES[number * 7 % 6], "count": 1 + number % 5, "is_urgent": number % 11 == 0}

def serve(order, stock, takings):
    ware = order["ware"]
    if stock[ware] < order["count"]:
        stock[ware] += 40
    stock[ware] -= order["count"]
    price = len(ware) * order["count"]
    if order["is_urgent"]:
        price *= 2
    takings[ware] += price

stock = {}
takings = {}
for ware in WARES:
    stock[ware] = 0
    takings[ware] = 0
queue = []
for number in range(350000):
    queue.append(new_order(number))
    if len(queue) > 8:
        serve(queue.pop(0), stock, takings)
for ware in WARES:
    print(takings[ware])
