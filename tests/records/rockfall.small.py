seen = set()
def explore():
    cell = get_pos_x(), get_pos_y()
    if cell == (5, 5):
        harvest()
    if cell not in seen:
        seen.add(cell)
        for way, back in (North, South), (East, West), (South, North), (West, East):
            if move(way):
                explore()
                move(back)
explore()
