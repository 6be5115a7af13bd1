while [measure(), measure(East), measure(West), measure(North)] != [0, 4, 5, 3] or get_pos_x() < 2 or get_pos_y():
    way = [North, East, South, West][random() * 4]
    if measure() or swap(way):
        move(way)
