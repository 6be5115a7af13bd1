def root_of(parents, node):
    while parents[node] != node:
        parents[node] = parents[parents[node]]
        node = parents[node]
    return node

def groups_left(count, links, seed):
    parents = list(range(count))
    groups = count
    for _ in range(links):
        seed = seed * 48271 % 2147483647
        one = root_of(parents, seed % count)
        other = root_of(parents, seed // count % count)
        if one != other:
            parents[one] = other
            groups -= 1
    return groups

for seed in range(1, 5):
    print(groups_left(40000, 120000, seed))
