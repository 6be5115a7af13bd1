# The drone stops on the flag.

def check(start, end, run):
    east = run["flag"][0] - run["drone"][0]
    north = run["flag"][1] - run["drone"][1]
    en = ""
    ko = ""
    for count, english, korean in [
        (east, "East (right)", "동쪽(오른쪽)"),
        (-east, "West (left)", "서쪽(왼쪽)"),
        (north, "North (up)", "북쪽(위)"),
        (-north, "South (down)", "남쪽(아래)"),
    ]:
        if count > 0:
            if en:
                en += " and "
                ko += ", "
            en += str(count) + " to the " + english
            ko += korean + "으로 " + str(count) + "칸"
    if en:
        return {
            "en": "The drone missed the flag. From where it stopped, the flag is " + en + ".",
            "ko": "드론이 깃발에 닿지 못했습니다. 멈춘 곳에서 깃발은 " + ko + " 떨어져 있습니다.",
            "cells": [run["flag"]],
        }
