# Corrects mistyped words by trying every single edit and picking the commonest known word.
seed = 83

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
CONSONANTS = "bcdfglmnprst"
VOWELS = "aeiou"

def make_word():
    word = ""
    for _ in range(2 + random_below(3)):
        word += CONSONANTS[random_below(len(CONSONANTS))] + VOWELS[random_below(len(VOWELS))]
    return word

def mistype(word):
    place = random_below(len(word) - 1)
    slip = random_below(3)
    if slip == 0:
        return word[:place] + word[place + 1:]
    if slip == 1:
        return word[:place] + word[place + 1] + word[place] + word[place + 2:]
    return word[:place] + ALPHABET[random_below(26)] + word[place + 1:]

def single_edits(word):
    edits = []
    for place in range(len(word) + 1):
        head = word[:place]
        tail = word[place:]
        if len(tail) > 0:
            edits.append(head + tail[1:])
        if len(tail) > 1:
            edits.append(head + tail[1] + tail[0] + tail[2:])
        for letter in ALPHABET:
            edits.append(head + letter + tail)
            if len(tail) > 0:
                edits.append(head + letter + tail[1:])
    return edits

def correct(word, frequency):
    if word in frequency:
        return word
    best = word
    best_count = 0
    for candidate in single_edits(word):
        if candidate in frequency and frequency[candidate] > best_count:
            best = candidate
            best_count = frequency[candidate]
    return best

essay = []
frequency = {}
for _ in range(13000):
    word = make_word()
    essay.append(word)
    if word not in frequency:
        frequency[word] = 0
    frequency[word] += 1
right = 0
for word in essay:
    if correct(mistype(word), frequency) == word:
        right += 1
print(len(frequency))
print(right)
