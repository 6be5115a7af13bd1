BACK = {North: South, East: West, South: North, West: East}
def walk(came):
    for way in BACK:
        if way != came and move(way):
            walk(BACK[way])
            move(BACK[way])
            if measure() > measure(way):
                swap(way)
while get_time() < 13:
    walk(0)
