# Pairs students with tutors by the Gale-Shapley method and checks that the pairs are stable.
SIZE = 100
TERMS = 55
seed = 1962

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def random_wishes():
    wishes = []
    for person in range(SIZE):
        order = list(range(SIZE))
        for i in range(SIZE - 1, 0, -1):
            j = random_below(i + 1)
            order[i], order[j] = order[j], order[i]
        wishes.append(order)
    return wishes

def positions(wishes):
    tables = []
    for order in wishes:
        table = {}
        for place in range(len(order)):
            table[order[place]] = place
        tables.append(table)
    return tables

def pair_up(student_wishes, tutor_opinion):
    student_of = {}
    asked = []
    for student in range(SIZE):
        asked.append(0)
    waiting = list(range(SIZE))
    proposals = 0
    while len(waiting) > 0:
        student = waiting.pop(0)
        tutor = student_wishes[student][asked[student]]
        asked[student] += 1
        proposals += 1
        if tutor not in student_of:
            student_of[tutor] = student
        elif tutor_opinion[tutor][student] < tutor_opinion[tutor][student_of[tutor]]:
            waiting.append(student_of[tutor])
            student_of[tutor] = student
        else:
            waiting.append(student)
    return student_of, proposals

def is_stable(student_of, student_wishes, tutor_opinion):
    for tutor in student_of:
        student = student_of[tutor]
        for other in student_wishes[student]:
            if other == tutor:
                break
            if tutor_opinion[other][student] < tutor_opinion[other][student_of[other]]:
                return False
    return True

stable_terms = 0
all_proposals = 0
for term in range(TERMS):
    student_wishes = random_wishes()
    tutor_opinion = positions(random_wishes())
    student_of, proposals = pair_up(student_wishes, tutor_opinion)
    all_proposals += proposals
    if is_stable(student_of, student_wishes, tutor_opinion):
        stable_terms += 1
print(stable_terms)
print(all_proposals)
