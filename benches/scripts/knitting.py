# Expands knitting shorthand such as "k2 (p1 y1 t1)3" and knits scarves from it.
DIGITS = {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9}
FRONT = {"k": "v", "p": "-", "y": "o", "t": "/", "c": "x"}
BACK = {"k": "-", "p": "v", "y": "o", "t": "/", "c": "x"}
YARN_MM = {"k": 18, "p": 20, "y": 11, "t": 24, "c": 27}
PATTERNS = [
    ("rib", ["(k2 p2)15", "(k2 p2)15"]),
    ("moss", ["(k1 p1)30", "(p1 k1)30", "(p1 k1)30", "(k1 p1)30"]),
    ("basket", ["(k5 p5)6", "(k5 p5)6", "(k5 p5)6", "(p5 k5)6", "(p5 k5)6", "(p5 k5)6"]),
    ("lace", ["k3 ((y t)3 k3)6 k3", "k3 p54 k3", "k3 (k3 (t y)3)6 k3", "k3 p54 k3"]),
    ("cable", ["(p2 k6 p2)6", "(k2 p6 k2)6", "(p2 c6 p2)3 (p2 k c4 k p2)3", "(k2 p6 k2)6"]),
    ("fancy", ["((k p)2 (y t)2 (c2 p)4)3", "k2 (p3 (k p)2)8 k2", "(k10 (p y t p k)2)3"]),
]


def read_count(text, position):
    count = 0
    while position < len(text) and text[position] in DIGITS:
        count = count * 10 + DIGITS[text[position]]
        position += 1
    return max(count, 1), position


def expand(text, position=0):
    stitches = ""
    while position < len(text) and text[position] != ")":
        letter = text[position]
        if letter == " ":
            position += 1
            continue
        if letter == "(":
            group, position = expand(text, position + 1)
        else:
            group = letter
        count, position = read_count(text, position + 1)
        for repeat in range(count):
            stitches += group
    return stitches, position


def knit(instructions, rows):
    fabric = []
    yarn = 0
    for row in range(rows):
        stitches, end = expand(instructions[row % len(instructions)])
        line = ""
        for stitch in stitches:
            yarn += YARN_MM[stitch]
            if row % 2 == 0:
                line = FRONT[stitch] + line
            else:
                line = line + BACK[stitch]
        fabric.append(line)
    return fabric, yarn


def count_motifs(fabric):
    motifs = set()
    for row in range(1, len(fabric)):
        above = fabric[row - 1]
        below = fabric[row]
        for column in range(len(below) - 2):
            motifs.add(above[column:column + 3] + below[column:column + 3])
    return len(motifs)


for name, instructions in PATTERNS:
    fabric, yarn = knit(instructions, 2400)
    print(name + ": " + str(yarn // 1000) + " m of yarn, " + str(count_motifs(fabric)) + " motifs")
    print("  " + fabric[2])
