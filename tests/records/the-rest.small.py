def rests(p):
    if p:
        return [p] + rests(p[1:])
    return p
