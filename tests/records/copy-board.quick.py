def with_two(b, y, x):
    b = b[:]
    b[y] = b[y][:]
    b[y][x] = 2
    return b
