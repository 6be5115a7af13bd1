# Grows three L-system curves and walks each one with a turtle.
HEADINGS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def grow(word, rules, generations):
    for generation in range(generations):
        symbols = []
        for symbol in word:
            if symbol in rules:
                for replacement in rules[symbol]:
                    symbols.append(replacement)
            else:
                symbols.append(symbol)
        word = symbols
    return word

def walk(commands):
    x = 0
    y = 0
    heading = 0
    saved = []
    visited = {(0, 0)}
    for command in commands:
        if command == "F":
            dx, dy = HEADINGS[heading]
            x += dx
            y += dy
            visited.add((x, y))
        elif command == "+":
            heading = (heading + 1) % 4
        elif command == "-":
            heading = (heading + 3) % 4
        elif command == "[":
            saved.append((x, y, heading))
        elif command == "]":
            x, y, heading = saved.pop()
    return visited

def describe(name, visited):
    left = 0
    right = 0
    bottom = 0
    top = 0
    for x, y in visited:
        left = min(left, x)
        right = max(right, x)
        bottom = min(bottom, y)
        top = max(top, y)
    size = str(right - left) + " by " + str(top - bottom)
    print(name + ": " + str(len(visited)) + " points, " + size)

describe("dragon", walk(grow("FX", {"X": "X+YF+", "Y": "-FX-Y"}, 17)))
describe("hilbert", walk(grow("A", {"A": "+BF-AFA-FB+", "B": "-AF+BFB+FA-"}, 8)))
describe("bush", walk(grow("F", {"F": "F[+F]F[-F]F"}, 7)))
