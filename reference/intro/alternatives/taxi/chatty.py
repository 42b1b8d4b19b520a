print("Välkommen till Taxi 020!")
print("Hur långt ska du åka?")
km = int(input())
pris = 45
for i in range(km):
    if i < 10:
        pris += 14
    else:
        pris += 9
if pris < 80:
    pris = 80
print(f"{km} km kostar {pris} KR!")
print("Trevlig resa.")
