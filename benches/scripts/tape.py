CODE = "++++++++[>++++++++[>++++++++[>++++++++[>++++++++[>++++++++[>+<-]<-]<-]<-]<-]<-]"

def partners_of(code):
    partners = {}
    opened = []
    for at in range(len(code)):
        if code[at] == "[":
            opened.append(at)
        elif code[at] == "]":
            partners[at] = opened.pop()
            partners[partners[at]] = at
    return partners

def run(code):
    partners = partners_of(code)
    tape = [0, 0, 0, 0, 0, 0, 0]
    head = 0
    at = 0
    while at < len(code):
        sign = code[at]
        if sign == "+":
            tape[head] += 1
        elif sign == "-":
            tape[head] -= 1
        elif sign == ">":
            head += 1
        elif sign == "<":
            head -= 1
        elif (sign == "[") == (tape[head] == 0):
            at = partners[at]
        at += 1
    return tape[6]

print(run(CODE))
