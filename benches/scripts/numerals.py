# Writes numbers as Roman numerals, reads them back and checks random sums.
SYMBOLS = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]
VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
SUMS = 40000
seed = 753

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def to_roman(number):
    text = ""
    for value, symbol in SYMBOLS:
        while number >= value:
            text += symbol
            number -= value
    return text

def from_roman(text):
    total = 0
    for i in range(len(text)):
        value = VALUES[text[i]]
        if i + 1 < len(text) and value < VALUES[text[i + 1]]:
            total -= value
        else:
            total += value
    return total

def add_roman(first, second):
    return to_roman(from_roman(first) + from_roman(second))

correct = 0
shorter = 0
longest = ""
for attempt in range(SUMS):
    a = 1 + random_below(1999)
    b = 1 + random_below(1999)
    first = to_roman(a)
    second = to_roman(b)
    answer = add_roman(first, second)
    if from_roman(answer) == a + b:
        correct += 1
    if len(answer) < min(len(first), len(second)):
        shorter += 1
    line = first + " + " + second + " = " + answer
    if len(line) > len(longest):
        longest = line
print(correct)
print(shorter)
print(longest)
