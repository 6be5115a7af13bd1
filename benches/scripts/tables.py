def flood(side):
    distance = {(0, 0): 0}
    queue = [(0, 0)]
    for x, y in queue:
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            cell = ((x + dx) % side, (y + dy) % side)
            if cell not in distance and (cell[0] * cell[1]) % 7 != 3:
                distance[cell] = distance[(x, y)] + 1
                queue.append(cell)
    return len(distance), distance[queue[-1]]

for side in range(100, 130):
    print(flood(side))
