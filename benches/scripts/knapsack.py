def best_value(items, room):
    best = []
    for _ in range(room + 1):
        best.append(0)
    for weight, value in items:
        for used in range(room, weight - 1, -1):
            best[used] = max(best[used], best[used - weight] + value)
    return best[room]

items = []
for i in range(400):
    items.append((3 + i * i % 97, 1 + i * 31 % 113))
print(best_value(items, 5000))
