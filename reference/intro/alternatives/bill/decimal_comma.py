nota = float(input("Vad kostade maten? "))
antal = int(input("Hur många är ni? "))
dricks = nota / 10
belopp = "%.2f" % ((nota + dricks) / antal)
print("Var och en betalar", belopp.replace(".", ","), "kr.")
