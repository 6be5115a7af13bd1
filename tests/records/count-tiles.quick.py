def count_tiles(line):
    count = 0
    for cell in line:
        if cell:
            count += 1
    return count
