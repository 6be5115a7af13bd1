def tend():
    while get_time() < 2:
        if measure(West) > measure():
            swap(West)
        if can_swap(East) and measure() > measure(East):
            swap(East)
for x in range(get_world_width() - 1):
    if x % 2:
        spawn_drone(tend)
    move(East)
tend()
