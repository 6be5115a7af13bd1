# Learns which letter follows which in some names, then invents new names for a fantasy game.
SAMPLES = "amelia oliver isabella theodore marianne sebastian rosalind leonardo valentina alexander matilda cornelius seraphina benedict eleanor maximilian arabella frederick miranda nathaniel cordelia dominic annabel roderick helena tristan gwendolen bartholomew "
seed = 1234
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def split_words(text):
    words = []
    word = ""
    for letter in text:
        if letter == " ":
            words.append(word)
            word = ""
        else:
            word += letter
    return words

def learn(names):
    followers = {}
    for name in names:
        padded = "^^" + name + "$"
        for i in range(len(padded) - 2):
            context = padded[i:i + 2]
            if context not in followers:
                followers[context] = ""
            followers[context] += padded[i + 2]
    return followers

def invent(followers):
    name = "^^"
    while name[-1] != "$":
        choices = followers[name[-2:]]
        name += choices[next_random(len(choices))]
    return name[2:-1]

def easy_to_say(name):
    consonants = 0
    for letter in name:
        if letter in "aeiouy":
            consonants = 0
        else:
            consonants += 1
            if consonants == 3:
                return False
    return len(name) >= 4 and len(name) <= 12

real_names = split_words(SAMPLES)
followers = learn(real_names)
times_seen = {}
rejected = 0
for attempt in range(110000):
    name = invent(followers)
    if name in real_names or not easy_to_say(name):
        rejected += 1
    elif name in times_seen:
        times_seen[name] += 1
    else:
        times_seen[name] = 1

favourite = ""
most = 0
for name in times_seen:
    if times_seen[name] > most:
        favourite = name
        most = times_seen[name]
print(len(times_seen))
print(rejected)
print(favourite + " x" + str(most))
