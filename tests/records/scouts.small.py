def scout(y):
    for step in range(y):
        move(North)
    seen = []
    for x in range(8):
        seen += [(measure(), x, y), (measure(North), x, y + 1), (measure(South), x, y - 1)]
        move(East)
    return seen
seen = []
for helper in spawn_drone(scout, 1), spawn_drone(scout, 4), spawn_drone(scout, 7):
    seen += wait_for(helper)
size, x, y = max(seen)
for way in [East] * x + [North] * y:
    move(way)
