while get_time() < 1:
    if (measure() < measure(East)) == get_pos_x() % 2:
        swap(East)
    move(East)
