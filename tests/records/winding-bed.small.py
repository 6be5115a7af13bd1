def walk(came):
    for way, back in (North, South), (East, West), (South, North), (West, East):
        if way != came and move(way):
            walk(back)
            move(back)
            if measure() > measure(way):
                swap(way)
while get_time() < 13:
    walk(0)
