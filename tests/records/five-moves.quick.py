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
def slide_right(line):
    return slide_left(line[::-1])[::-1]
def flip(board):
    out = []
    for x in range(len(board[0])):
        col = []
        for r in board:
            col.append(r[x])
        out.append(col)
    return out
def slide(board, way):
    if way == North:
        return flip(slide(flip(board), West))
    if way == South:
        return flip(slide(flip(board), East))
    out = []
    for r in board:
        if way == West:
            out.append(slide_left(r))
        else:
            out.append(slide_right(r))
    return out
def largest(board):
    m = 0
    for r in board:
        m = max(m, max(r))
    return m
seen = {}
def best(board, moves):
    if moves == 0:
        return largest(board)
    key = str([board, moves])
    if key not in seen:
        m = 0
        for w in [North, East, South, West]:
            m = max(m, best(slide(board, w), moves - 1))
        seen[key] = m
    return seen[key]
