# The field is sorted, and then harvested all at once.

import sort

def check(start, end, run):
    disorder = sort.check(start, end)
    if disorder and run["harvested"] and run["helpers_busy"]:
        return {
            "en": "The harvest came while other drones were still sorting. Wait for them first.",
            "ko": "다른 드론이 아직 정렬하는 중에 수확했습니다. 먼저 끝나기를 기다리세요.",
            "cells": disorder["cells"],
        }
    if not disorder and not run["harvested"]:
        return {
            "en": "Every cactus is in order, but the drone never harvested. End with `harvest()`, outside any `if` or loop.",
            "ko": "모두 순서에 맞지만 수확하지 않았습니다. `if` 문이나 반복문 밖에서 `harvest()` 줄로 끝내세요.",
        }
    return disorder
