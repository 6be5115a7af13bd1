def slide_left(line):
    out = []
    last = 0
    for c in line:
        if c:
            if c == last:
                out[-1] += c
                c = 0
            else:
                out.append(c)
            last = c
    return (out + [0]*20)[:len(line)]
def best(b, k):
    m = 0
    for r in b:
        m = max(m, max(r))
    if k:
        for w in range(4):
            t = []
            o = []
            for x in range(len(b)):
                c = []
                for r in b:
                    c.insert(0, r[x])
                t.append(c)
                o.append(slide_left(c))
            b = t
            m = max(m, best(o, k - 1))
    return m
def best_in_one(b):
    return best(b,1)
