def tend():
    while get_time() < 2:
        if measure(West) > measure():
            swap(West)
        if measure() > measure(East):
            swap(East)
while can_swap(East):
    if get_pos_x() % 2:
        spawn_drone(tend)
    move(East)
tend()
