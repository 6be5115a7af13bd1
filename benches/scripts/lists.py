def bubble(items):
    for end in range(len(items) - 1, 0, -1):
        for i in range(end):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]

items = []
seed = 1
for _ in range(3000):
    seed = seed * 16807 % 2147483647
    items.append(seed % 1000)
bubble(items)
print(items[::300])
