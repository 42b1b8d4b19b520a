k = int(input("Ange k: "))
rutor = ["s"] * k + [" "] + ["v"] * k
slut = rutor[::-1]


def byt(tom, drag):
    if rutor == slut:
        print(drag)
        exit()
    for steg, farg in (-1, "s"), (-2, "s"), (1, "v"), (2, "v"):
        if rutor[tom + steg] == farg:
            rutor[tom], rutor[tom + steg] = farg, " "
            byt(tom + steg, drag + f"{tom + steg + 1} {tom + 1}\n")
            rutor[tom], rutor[tom + steg] = " ", farg


byt(k, "")
