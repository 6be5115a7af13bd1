# Solves random true-or-false puzzles with the DPLL method, to see when they become impossible.
SWITCHES = 36
PUZZLES = 10
seed = 555
guesses = 0


def random_number(limit):
    global seed
    seed = (seed * 1664525 + 1013904223) % 268435456
    return seed // 256 % limit


def random_rule():
    rule = []
    while len(rule) < 3:
        switch = 1 + random_number(SWITCHES)
        if switch in rule or -switch in rule:
            continue
        if random_number(2) == 0:
            switch = -switch
        rule.append(switch)
    return rule


def assume(rules, choice):
    remaining = []
    for rule in rules:
        if choice in rule:
            continue
        if -choice in rule:
            rule = list(rule)
            rule.remove(-choice)
            if len(rule) == 0:
                return None
        remaining.append(rule)
    return remaining


def forced_choice(rules):
    for rule in rules:
        if len(rule) == 1:
            return rule[0]
    return 0


def most_wanted(rules):
    votes = {}
    for rule in rules:
        for choice in rule:
            if choice in votes:
                votes[choice] += 4 - len(rule)
            else:
                votes[choice] = 4 - len(rule)
    winner = rules[0][0]
    for choice in votes:
        if votes[choice] > votes[winner]:
            winner = choice
    return winner


def solve(rules, chosen):
    global guesses
    if rules == None:
        return None
    if len(rules) == 0:
        return chosen
    choice = forced_choice(rules)
    if choice != 0:
        return solve(assume(rules, choice), chosen + [choice])
    guesses += 1
    choice = most_wanted(rules)
    answer = solve(assume(rules, choice), chosen + [choice])
    if answer == None:
        answer = solve(assume(rules, -choice), chosen + [-choice])
    return answer


def obeys(rules, answer):
    settings = set(answer)
    for a, b, c in rules:
        if not (a in settings or b in settings or c in settings):
            return False
    return True


for rule_count in range(110, 220, 10):
    solved = 0
    guesses = 0
    for puzzle in range(PUZZLES):
        rules = []
        for i in range(rule_count):
            rules.append(random_rule())
        answer = solve(rules, [])
        if answer != None and obeys(rules, answer):
            solved += 1
    print(str(rule_count) + " rules: " + str(solved) + " solved, " + str(guesses) + " guesses")
