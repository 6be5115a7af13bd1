# A tiny stack language whose words are closures kept in a dict, used to follow Collatz chains.
def make_number(value):
    def push(stack):
        stack.append(value)
    return push

def make_operator(operation):
    def apply(stack):
        right = stack.pop()
        left = stack.pop()
        stack.append(operation(left, right))
    return apply

def make_sequence(names):
    steps = []
    for name in names:
        if name not in words:
            words[name] = make_number(name)
        steps.append(words[name])
    def run_all(stack):
        for step in steps:
            step(stack)
    return run_all

def make_choice(test, if_true, if_false):
    def choose(stack):
        words[test](stack)
        if stack.pop() != 0:
            words[if_true](stack)
        else:
            words[if_false](stack)
    return choose

def make_loop(test, body):
    def repeat(stack):
        words[test](stack)
        while stack.pop() != 0:
            words[body](stack)
            words[test](stack)
    return repeat

def plus(a, b):
    return a + b
def minus(a, b):
    return a - b
def times(a, b):
    return a * b
def divide(a, b):
    return a // b
def remainder(a, b):
    return a % b
def duplicate(stack):
    stack.append(stack[-1])
def flip(stack):
    stack[-1], stack[-2] = stack[-2], stack[-1]

words = {"dup": duplicate, "flip": flip}
for symbol, operation in [("+", plus), ("-", minus), ("*", times), ("/", divide), ("mod", remainder)]:
    words[symbol] = make_operator(operation)
words["odd?"] = make_sequence(["dup", 2, "mod"])
words["not-one?"] = make_sequence(["dup", 1, "-"])
words["halve"] = make_sequence([2, "/"])
words["grow"] = make_sequence([3, "*", 1, "+"])
words["next"] = make_choice("odd?", "grow", "halve")
words["count-step"] = make_sequence(["next", "flip", 1, "+", "flip"])
words["chain"] = make_loop("not-one?", "count-step")

total = 0
longest = (0, 0)
for start in range(1, 3000):
    stack = [0, start]
    words["chain"](stack)
    total += stack[0]
    longest = max(longest, (stack[0], start))
print(total)
print(longest[0])
print(longest[1])
