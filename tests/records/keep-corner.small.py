def choose(b):
    for w in [North, West, East, South]:
        a = slide(b, w)
        if a != b:
            r = w
            if a[0][0] == max(a[0]+a[1]+a[2]+a[3]):
                return w
    return r
