# What many checks and generators need.

# Returns a whole number from 0 up to count - 1.
def pick(count):
    return random() * count // 1

def shuffled(items):
    mixed = []
    for item in items:
        mixed.insert(pick(len(mixed) + 1), item)
    return mixed

# Cuts a list into rows of this width.
def rows_of(items, width):
    rows = []
    for first in range(0, len(items), width):
        rows.append(items[first:first + width])
    return rows

def size_at(rows, cell):
    return rows[len(rows) - 1 - cell[1]][cell[0]]

# Fails unless the field ends with exactly the wanted rows.
def compare(end, wanted):
    for row in range(len(end)):
        for x in range(len(end[row])):
            if end[row][x] != wanted[row][x]:
                got = str(end[row][x])
                due = str(wanted[row][x])
                y = len(end) - 1 - row
                place = "x = " + str(x) + ", y = " + str(y)
                return {
                    "en": "The cactus at " + place + " has size " + got + ", but one of size " + due + " belongs there.",
                    "ko": place + " 칸에는 크기 " + due + "인 선인장이 와야 하는데, 크기 " + got + "인 선인장이 있습니다.",
                    "cells": [(x, y)],
                }

# Fails unless the cacti are sorted along this list of cells.
def rising(end, cells):
    for place in range(len(cells) - 1):
        tall = size_at(end, cells[place])
        short = size_at(end, cells[place + 1])
        if tall > short:
            return {
                "en": "Counting from the start, the " + str(tall) + " comes before the " + str(short) + ". The shorter belongs first.",
                "ko": "출발점부터 따라가면 크기 " + str(tall) + "인 선인장이 크기 " + str(short) + "인 선인장보다 먼저 나옵니다. 작은 쪽이 먼저 와야 합니다.",
                "cells": cells[place:place + 2],
            }

# Fails if the run made more swaps than this field needs.
def thrifty(run, enough):
    if run["swaps"] > enough:
        made = str(run["swaps"])
        return {
            "en": "The cacti stand right, but with too many swaps: " + made + ", where this field needs only " + str(enough) + ".",
            "ko": "배치는 맞지만 교환이 너무 많습니다. " + made + "번 했는데, 이 밭은 " + str(enough) + "번이면 됩니다.",
        }
