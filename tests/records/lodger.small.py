def carry(way):
    for step in range(far):
        swap(way)
        move(way)
size = measure()
for far in 8, 4, 2, 1:
    if get_pos_x() + far < get_world_width():
        carry(East)
        if measure(West) > size:
            carry(West)
