# Keeps a phone book in a binary search tree, then looks up and counts names.
SYLLABLES = ["an", "bel", "cor", "da", "el", "fin", "gar", "hal", "is", "jo", "ka", "lin", "mar", "no", "os", "pe", "ri", "son", "ta", "vin"]
ENTRIES = 25000
LOOKUPS = 40000
seed = 1876

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def random_name():
    name = ""
    for part in range(2 + random_below(3)):
        name += SYLLABLES[random_below(len(SYLLABLES))]
    return name

def store(node, name, number):
    if node == None:
        return {"name": name, "number": number, "left": None, "right": None}
    if name < node["name"]:
        node["left"] = store(node["left"], name, number)
    elif name > node["name"]:
        node["right"] = store(node["right"], name, number)
    else:
        node["number"] = number
    return node

def look_up(node, name):
    while node != None:
        if name == node["name"]:
            return node["number"]
        if name < node["name"]:
            node = node["left"]
        else:
            node = node["right"]
    return None

def height(node):
    if node == None:
        return 0
    return 1 + max(height(node["left"]), height(node["right"]))

def count_between(node, first, last):
    if node == None:
        return 0
    if node["name"] < first:
        return count_between(node["right"], first, last)
    if node["name"] > last:
        return count_between(node["left"], first, last)
    return 1 + count_between(node["left"], first, last) + count_between(node["right"], first, last)

book = None
for entry in range(ENTRIES):
    book = store(book, random_name(), 100000 + random_below(900000))

found = 0
checksum = 0
for attempt in range(LOOKUPS):
    number = look_up(book, random_name())
    if number != None:
        found += 1
        checksum = (checksum + number) % 1000003
print(found)
print(checksum)
print(height(book))
print(count_between(book, "d", "p"))
