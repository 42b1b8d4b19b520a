n = int(input("n? "))
u = int(input("u? "))
d = int(input("d? "))
slut = int(input("till? "))

sedda = [1]
senaste = [1]
antal = 0
while slut not in senaste and senaste != []:
    nya = []
    for v in senaste:
        if v + u <= n and v + u not in sedda:
            nya.append(v + u)
            sedda.append(v + u)
        if v - d >= 1 and v - d not in sedda:
            nya.append(v - d)
            sedda.append(v - d)
    senaste = nya
    antal = antal + 1

if slut in senaste:
    print("Det krävs " + str(antal) + " knapptryckningar")
else:
    print("Omöjligt")
