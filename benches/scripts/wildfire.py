# Simulates a forest that grows, is struck by lightning and burns with the wind.
WIDTH = 60
HEIGHT = 40
YEARS = 700
# Each entry is dx, dy and the percent chance that the fire jumps that way.
SPREAD = [(1, 0, 90), (-1, 0, 45), (0, 1, 65), (0, -1, 65)]
seed = 1988


def chance(sides):
    global seed
    seed = (seed * 69069 + 1) % 4294967296
    return seed // 65536 % sides


ages = []
for y in range(HEIGHT):
    row = []
    for x in range(WIDTH):
        row.append(0)
    ages.append(row)

fires = {"small": 0, "medium": 0, "large": 0}
worst_fire = 0
worst_year = 0
oldest_tree = 0

for year in range(1, YEARS + 1):
    trees = 0
    for y in range(HEIGHT):
        for x in range(WIDTH):
            if ages[y][x] > 0:
                ages[y][x] += 1
                trees += 1
                if ages[y][x] > oldest_tree:
                    oldest_tree = ages[y][x]
            elif chance(100) < 6:
                ages[y][x] = 1
                trees += 1

    for strike in range(2):
        x = chance(WIDTH)
        y = chance(HEIGHT)
        if ages[y][x] == 0:
            continue
        ages[y][x] = 0
        burning = [(x, y)]
        burnt = 0
        while len(burning) > 0:
            x, y = burning.pop()
            burnt += 1
            for dx, dy, percent in SPREAD:
                next_x = x + dx
                next_y = y + dy
                if next_x < 0 or next_x >= WIDTH or next_y < 0 or next_y >= HEIGHT:
                    continue
                age = ages[next_y][next_x]
                if age > 0 and chance(100) < percent - min(age // 4, 15):
                    ages[next_y][next_x] = 0
                    burning.append((next_x, next_y))
        trees -= burnt
        if burnt < 20:
            fires["small"] += 1
        elif burnt < 200:
            fires["medium"] += 1
        else:
            fires["large"] += 1
        if burnt > worst_fire:
            worst_fire = burnt
            worst_year = year

    if year % 100 == 0:
        print("year " + str(year) + ": " + str(trees) + " trees")

for size in fires:
    print(size + " fires: " + str(fires[size]))
print("the worst burnt " + str(worst_fire) + " trees in year " + str(worst_year))
print("the oldest tree reached " + str(oldest_tree))
