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
def flip(board):
    out = []
    for x in range(len(board[0])):
        col = []
        for r in board:
            col.append(r[x])
        out.append(col)
    return out
def slide(b, w):
    if w in (North, South):
        b = flip(b)
    d = 1 - 2 * (w in (East, South))
    o = []
    for r in b:
        o.append(slide_left(r[::d])[::d])
    if w in (North, South):
        return flip(o)
    return o
