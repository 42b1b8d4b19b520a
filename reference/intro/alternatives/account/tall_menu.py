MENU = """
*** BANKEN ***
1. Sätt in
2. Ta ut
3. Visa saldo
4. Avsluta
"""


def belopp():
    print("Hur många kr?")
    return int(input("> "))


saldo = 0
val = 0
while val != 4:
    print(MENU)
    val = int(input("> "))
    match val:
        case 1:
            saldo += belopp()
            print("Klart.")
        case 2:
            uttag = belopp()
            if uttag <= saldo:
                saldo -= uttag
            else:
                print("NOT ENOUGH")
        case 3:
            print(f"Saldo: {saldo} kr.")
        case 4:
            print("Goodbye")
        case _:
            print(f"Unknown choice: {val}")
