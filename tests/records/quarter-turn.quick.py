def shake(row, ahead, behind, place):
    last = len(row) - 1
    def mend(pair, way):
        if 0 <= pair < last and row[pair] > row[pair + 1]:
            row.insert(pair, row.pop(pair + 1))
            return swap(way)
    def is_wrong(first, end):
        for pair in range(first, end):
            if row[pair] > row[pair + 1]:
                return True
    step = 1
    while True:
        while mend(place, ahead[place]) or mend(place - 1, behind[place]):
            pass
        if not is_wrong(0, last):
            return
        if not is_wrong(0, place):
            step = 1
        if not is_wrong(place, last):
            step = -1
        move([behind, ahead][step > 0][place])
        place += step
size = get_world_size()
for ring in range(size // 2):
    while get_pos_x() != ring:
        move([West, East][get_pos_x() < ring])
    while get_pos_y() != ring:
        move([South, North][get_pos_y() < ring])
    side = size - 1 - 2 * ring
    ahead = [East] * side + [North] * side + [West] * side + [South] * side
    behind = [North] + [West] * side + [South] * side + [East] * side + [North] * side
    shake([1] * side + [0] * 3 * side, ahead, behind, 0)
