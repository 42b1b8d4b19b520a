# wrong_answer: Says “Not enough”, but takes the money out anyway.
balance = 0
while (choice := input("Choice: ")) != "4":
    if choice == "1":
        balance += int(input("Amount: "))
    elif choice == "2":
        balance -= int(input("Amount: "))
        if balance < 0:
            print("Not enough")
    elif choice == "3":
        print(balance, "kr")
    else:
        print("Unknown choice")
print("Goodbye")
