move(North)
for turn in range(get_world_width(), 0, -1):
    while get_pos_x() < turn / 2 - 1:
        move(East)
    while get_pos_x() >= turn / 2:
        move(West)
    swap([North, South][turn % 2])
    while can_move(East) and measure() > measure(East):
        swap(East)
        move(East)
