def tiles_of(l):
    while 0 in l:
        l.remove(0)
    return l
