def slide_left(line):
    out = []
    last = 0
    for c in line:
        if c:
            if c == last:
                out[-1] = c * 2
                last = 0
            else:
                out.append(c)
                last = c
    for c in line[len(out):]:
        out.append(0)
    return out
