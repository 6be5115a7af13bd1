def gather(l):
    t = []
    for c in l:
        if c:
            t.append(c)
    for c in l:
        if not c:
            t.append(0)
    return t
