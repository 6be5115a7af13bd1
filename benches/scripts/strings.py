def count_words(many):
    counts = {}
    for n in range(many):
        word = ""
        for digit in str(n * n)[-4:]:
            word = digit + word
        if word in counts:
            counts[word] += 1
        else:
            counts[word] = 1
    return counts

counts = count_words(500000)
print(len(counts), counts["5260"])
