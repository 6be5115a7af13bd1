while min(get_pos_x(), get_pos_y()) < get_world_size() - 1:
    move([North, East, South, West][random() * 4])
