size = measure()
for far in 8, 4, 2, 1:
    if get_pos_x() + far < get_world_width():
        for step in range(far):
            swap(East)
            move(East)
        if measure(West) > size:
            for step in range(far):
                swap(West)
                move(West)
