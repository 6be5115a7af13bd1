def root(parents, cell):
    while parents[cell] != cell:
        parents[cell] = parents[parents[cell]]
        cell = parents[cell]
    return cell

def count_islands(side):
    parents = list(range(side * side))
    islands = side * side
    for cell in range(side * side - side):
        for other in [cell + 1, cell + side]:
            if (cell * 37 + other * other) % 11 < 5:
                a = root(parents, cell)
                b = root(parents, other)
                if a != b:
                    parents[a] = b
                    islands -= 1
    return islands

print(count_islands(700))
