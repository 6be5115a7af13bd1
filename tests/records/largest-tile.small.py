def largest(b):
    a = []
    for r in b:
        a += r
    return max(a)
