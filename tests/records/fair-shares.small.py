# A swap to the South fails at the edge, and so leaves its column alone.
plans = {0: []}
for x in range(get_world_width()):
    lead = measure() - measure(North)
    earlier, plans = plans, {}
    for gap in earlier:
        plans[gap + lead] = earlier[gap] + [South]
        plans[gap - lead] = earlier[gap] + [North]
    move(East)
for way in plans[0]:
    swap(way)
    move(East)
