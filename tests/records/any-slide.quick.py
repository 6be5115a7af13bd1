def choose(b):
    for w in (North, South, East, West):
        if slide(b, w) != b:
            return w
