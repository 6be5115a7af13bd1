# Each row ends up in the opposite order.

def check(start, end):
    for row in range(len(end)):
        wanted = start[row][::-1]
        for x in range(len(wanted)):
            if end[row][x] != wanted[x]:
                return {
                    "en": "The " + str(end[row][x]) + " stands where the reversed row has its " + str(wanted[x]) + ".",
                    "ko": "뒤집은 줄에서 크기 " + str(wanted[x]) + "인 선인장이 올 자리에 크기 " + str(end[row][x]) + "인 선인장이 있습니다.",
                    "cells": [(x, len(end) - 1 - row)],
                }
