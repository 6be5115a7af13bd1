def gather(l):
    for c in l:
        if 0 in l:
            l.remove(0)
            l.append(0)
    return l
