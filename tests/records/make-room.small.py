def choose(b):
    best = -1
    W = [North, West, East, South]
    for w in W:
        a = slide(b, w)
        if a != b:
            for u in W:
                n = 0
                for r in slide(a, u):
                    for x in r:
                        n += x == 0
                if n > best:
                    best = n
                    c = w
    return c
