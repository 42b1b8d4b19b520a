import itertools

rader = open("uppg5.dat").readlines()
n = int(rader[0])

def fungerar(resa):
    for i in range(n - 1):
        if resa[i + 1] not in rader[int(resa[i])].split():
            return False
    return True

# prova alla ordningar
for ordning in itertools.permutations([str(i) for i in range(2, n + 1)]):
    resa = ["1"] + list(ordning)
    if fungerar(resa):
        print("Resan: " + " ".join(resa))
        break
