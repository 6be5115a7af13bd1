gap = 1
while gap:
    gap = 0
    for x in range(get_world_width()):
        if random() < 0.5:
            swap(North)
        gap += measure() - measure(North)
        move(East)
