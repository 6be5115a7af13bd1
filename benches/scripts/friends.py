# Explores a social network with sets: mutual friends, suggestions and degrees of separation.
seed = 23

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def make_network(people):
    friends = {}
    for person in range(people):
        friends[person] = set()
    for person in range(people):
        for _ in range(7):
            other = (person + 1 + random_below(40)) % people
            if random_below(10) == 0:
                other = random_below(people)
            if other != person:
                friends[person].add(other)
                friends[other].add(person)
    return friends

def in_common(first, second):
    shared = set()
    for person in first:
        if person in second:
            shared.add(person)
    return shared

def count_suggestions(friends, person):
    candidates = set()
    for friend in friends[person]:
        for other in friends[friend]:
            if other != person and other not in friends[person]:
                candidates.add(other)
    count = 0
    for other in candidates:
        if len(in_common(friends[person], friends[other])) >= 3:
            count += 1
    return count

def total_separation(friends, start):
    seen = {start}
    circle = {start}
    steps = 0
    total = 0
    while len(circle) > 0:
        total += steps * len(circle)
        next_circle = set()
        for person in circle:
            for friend in friends[person]:
                if friend not in seen:
                    seen.add(friend)
                    next_circle.add(friend)
        circle = next_circle
        steps += 1
    return total

friends = make_network(3000)
suggestions = 0
separation = 0
for person in friends:
    suggestions += count_suggestions(friends, person)
    if person % 25 == 0:
        separation += total_separation(friends, person)
print(suggestions)
print(separation)
