def tiles_of(line):
    tiles = []
    for c in line:
        if c:
            tiles.append(c)
    return tiles
