"""colonie by its rules, as a student would write it."""

size = int(input())
colony = [cell == "1" for cell in input().strip()]
for generation in range(size + 1):
    following = [colony[cell - 1] != colony[(cell + 1) % size] for cell in range(size)]
    if following == colony:
        print("DA", generation, sep="\n")
        break
    colony = following
else:
    print("NU")
