def spoken(text):
    words = ""
    start = 0
    while start < len(text):
        end = start
        while end < len(text) and text[end] == text[start]:
            end += 1
        words += str(end - start) + text[start]
        start = end
    return words

total = 0
for first in range(1, 400):
    text = str(first)
    for _ in range(20):
        text = spoken(text)
    total += len(text)
print(total)
