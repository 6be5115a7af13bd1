def choose(b):
    r = None
    for w in [North, West, South, East]:
        a = slide(b, w)
        if a != b:
            if a[0][0] == max(max(a[0]),max(a[1]),max(a[2]),max(a[3])):
                return w
            if r == None:
                r = w
    return r
