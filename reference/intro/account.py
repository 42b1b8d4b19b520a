balance = 0
while True:
    choice = input("1 deposit, 2 withdraw, 3 balance, 4 quit: ")
    if choice == "1":
        balance += int(input("Amount: "))
    elif choice == "2":
        amount = int(input("Amount: "))
        if amount > balance:
            print("Not enough money.")
        else:
            balance -= amount
    elif choice == "3":
        print("You have", balance, "kr")
    elif choice == "4":
        print("Goodbye!")
        break
    else:
        print("Unknown choice.")
