def orders(items):
    if len(items) <= 1:
        return [items]
    found = []
    for i in range(len(items)):
        for rest in orders(items[:i] + items[i + 1:]):
            found.append([items[i]] + rest)
    return found

shortest = 1000000
for order in orders([3, 14, 15, 92, 65, 35, 89, 79]) + orders([27, 18, 28, 45, 90, 4, 52, 36]):
    length = 0
    for i in range(1, len(order)):
        length += abs(order[i] - order[i - 1])
    shortest = min(shortest, length)
print(shortest)
