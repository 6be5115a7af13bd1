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
def board_left(board):
    out = []
    for r in board:
        out.append(slide_left(r))
    return out
