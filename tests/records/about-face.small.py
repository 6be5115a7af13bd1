for lap in range(get_world_width()):
    for step in range(lap):
        move(East)
    while swap(West):
        move(West)
