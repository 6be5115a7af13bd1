def step(alive):
    counts = {}
    for x, y in alive:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if dx != 0 or dy != 0:
                    cell = (x + dx, y + dy)
                    if cell in counts:
                        counts[cell] += 1
                    else:
                        counts[cell] = 1
    born = set()
    for cell in counts:
        if counts[cell] == 3 or counts[cell] == 2 and cell in alive:
            born.add(cell)
    return born

alive = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}
for generation in range(1100):
    alive = step(alive)
print(len(alive))
