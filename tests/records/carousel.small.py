while get_pos_x() or measure() < 9:
    swap(East)
    move(East)
