DIGITS = {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9}

def tokens_of(text):
    tokens = []
    number = None
    for letter in text:
        if letter in DIGITS:
            if number == None:
                number = 0
            number = 10 * number + DIGITS[letter]
        else:
            if number != None:
                tokens.append(number)
                number = None
            if letter != " ":
                tokens.append(letter)
    return tokens

def evaluate(tokens):
    stack = []
    for token in tokens:
        if token == "+":
            stack.append(stack.pop() + stack.pop())
        elif token == "*":
            stack.append(stack.pop() * stack.pop() % 10007)
        else:
            stack.append(token)
    return stack[0]

total = 0
for i in range(50000):
    total += evaluate(tokens_of(str(i) + " 17 + " + str(i % 89) + " 3 + * 250 12 * +"))
print(total)
