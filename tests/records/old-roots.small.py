move(North)
while get_time() < 4:
    way = East
    home = measure() - 1
    if home == get_pos_x() or home < 0 and measure(South) != get_pos_x() + 1:
        swap(South)
    else:
        if -1 < home < get_pos_x():
            way = West
        swap(way)
        move(way)
