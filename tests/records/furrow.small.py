while get_time() < 140:
    for way in [East, West][get_pos_y() % 2], North:
        if measure() > measure(way):
            swap(way)
    move([North, East][random() < 0.5])
