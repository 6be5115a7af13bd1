LETTERS = "aeilnorst"

def key_of(word):
    key = ""
    for letter in LETTERS:
        for other in word:
            if other == letter:
                key += letter
    return key

groups = {}
seed = 5
for _ in range(60000):
    word = ""
    for _ in range(5):
        seed = seed * 48271 % 2147483647
        word += LETTERS[seed % 9]
    key = key_of(word)
    if key not in groups:
        groups[key] = set()
    groups[key].add(word)
largest = 0
for key in groups:
    largest = max(largest, len(groups[key]))
print(len(groups), largest)
