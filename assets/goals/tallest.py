# The drone stops over the tallest cactus, or any one of several.

def check(start, end, run):
    rows = end[::-1]
    tallest = 0
    for y in range(len(rows)):
        for x in range(len(rows[y])):
            if rows[y][x] != None and rows[y][x] >= tallest:
                tallest = rows[y][x]
                cell = (x, y)
    x, y = run["drone"]
    if rows[y][x] < tallest:
        return {
            "en": "The drone stopped over a cactus of size " + str(rows[y][x]) + ", but the tallest has size " + str(tallest) + ".",
            "ko": "드론이 크기 " + str(rows[y][x]) + "인 선인장 위에 멈췄습니다. 가장 큰 선인장의 크기는 " + str(tallest) + "입니다.",
            "cells": [cell],
        }
