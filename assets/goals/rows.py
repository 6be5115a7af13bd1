# Each row is sorted from west to east, and keeps its own cacti.

import sort

def check(start, end):
    for row in range(len(end)):
        y = len(end) - 1 - row
        unused = list(start[row])
        for x in range(len(end[row])):
            size = end[row][x]
            if size not in unused:
                return {
                    "en": "This " + str(size) + " came from another row. Each row must keep its own cacti.",
                    "ko": "크기 " + str(size) + "인 이 선인장은 다른 줄에서 왔습니다. 선인장은 처음 있던 줄에 있어야 합니다.",
                    "cells": [(x, y)],
                }
            unused.remove(size)
            if x > 0 and sort.is_taller(end[row][x - 1], size):
                return sort.left_of(end[row][x - 1], size, x - 1, y)
