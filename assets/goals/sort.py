# Every cactus is no taller than its neighbours to the east and the north.

def check(start, end):
    rows = end[::-1]
    for y in range(len(rows)):
        for x in range(len(rows[y]) - 1):
            if is_taller(rows[y][x], rows[y][x + 1]):
                return left_of(rows[y][x], rows[y][x + 1], x, y)
    for y in range(len(rows) - 1):
        for x in range(len(rows[y])):
            if is_taller(rows[y][x], rows[y + 1][x]):
                return below(rows[y][x], rows[y + 1][x], x, y)

# A rock is None, and fits beside any cactus.
def is_taller(size, other):
    return size != None and other != None and size > other

def left_of(tall, short, x, y):
    return {
        "en": "The " + str(tall) + " is left of the " + str(short) + ". The taller cactus belongs on the right.",
        "ko": "크기 " + str(tall) + "인 선인장이 크기 " + str(short) + "인 선인장의 왼쪽에 있습니다. 큰 쪽이 오른쪽에 와야 합니다.",
        "cells": [(x, y), (x + 1, y)],
    }

def below(tall, short, x, y):
    return {
        "en": "The " + str(tall) + " is below the " + str(short) + ". The taller cactus belongs above.",
        "ko": "크기 " + str(tall) + "인 선인장이 크기 " + str(short) + "인 선인장의 아래에 있습니다. 큰 쪽이 위에 와야 합니다.",
        "cells": [(x, y), (x, y + 1)],
    }
