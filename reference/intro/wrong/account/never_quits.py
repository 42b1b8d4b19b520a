# wrong_answer: Says “Goodbye”, but shows the menu again.
balance = 0
while True:
    choice = input("Choice: ")
    if choice == "1":
        balance += int(input("Amount: "))
    elif choice == "2":
        amount = int(input("Amount: "))
        if amount <= balance:
            balance -= amount
        else:
            print("Not enough")
    elif choice == "3":
        print(balance, "kr")
    elif choice == "4":
        print("Goodbye")
    else:
        print("Unknown choice")
