def way_back(path):
    steps = []
    for way in path:
        steps.insert(0, {North: South, East: West, South: North, West: East}[way])
    return steps
