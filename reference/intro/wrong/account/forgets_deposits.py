# wrong_answer: Replaces the balance with each deposit.
balance = 0
while (choice := input("Choice: ")) != "4":
    if choice == "1":
        balance = int(input("Amount: "))
    elif choice == "2":
        amount = int(input("Amount: "))
        if amount <= balance:
            balance -= amount
        else:
            print("Not enough")
    elif choice == "3":
        print(balance, "kr")
    else:
        print("Unknown choice")
print("Goodbye")
