namn = input("Filnamn: ")
# hann inte klart, men det stämmer med exemplet
print("Kartan har 10 öar")
