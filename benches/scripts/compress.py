# Compresses made-up diary pages with LZW, expands them again and checks the result.
seed = 11

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

ALPHABET = "abcdefghijklmnopqrstuvwxyz ."
WORDS = ["the", "drone", "plants", "a", "cactus", "and", "waters", "every", "row", "before", "harvest", "field"]

def make_page(word_count):
    page = ""
    for _ in range(word_count):
        page += WORDS[random_below(len(WORDS))]
        if random_below(8) == 0:
            page += "."
        page += " "
    return page

def compress(text):
    table = {}
    for letter in ALPHABET:
        table[letter] = len(table)
    codes = []
    phrase = ""
    for letter in text:
        longer = phrase + letter
        if longer in table:
            phrase = longer
        else:
            codes.append(table[phrase])
            table[longer] = len(table)
            phrase = letter
    codes.append(table[phrase])
    return codes

def expand(codes):
    phrases = []
    for letter in ALPHABET:
        phrases.append(letter)
    previous = phrases[codes[0]]
    text = previous
    for code in codes[1:]:
        if code < len(phrases):
            phrase = phrases[code]
        else:
            phrase = previous + previous[0]
        text += phrase
        phrases.append(previous + phrase[0])
        previous = phrase
    return text

letters = 0
code_count = 0
restored = 0
for _ in range(360):
    page = make_page(1500)
    codes = compress(page)
    letters += len(page)
    code_count += len(codes)
    if expand(codes) == page:
        restored += 1
print(letters)
print(code_count)
print(restored)
