class Account:
    def __init__(self):
        self.balance = 0

    def deposit(self):
        self.balance += int(input("Deposit: "))
        self.show()

    def withdraw(self):
        amount = int(input("Withdraw: "))
        if amount > self.balance:
            print("There is not enough in the account.")
        else:
            self.balance -= amount
        self.show()

    def show(self):
        print(f"Balance: {self.balance} kr")


account = Account()
actions = {"1": account.deposit, "2": account.withdraw, "3": account.show}
print("1 = deposit, 2 = withdraw, 3 = balance, 4 = quit")
while (choice := input("? ")) != "4":
    actions.get(choice, lambda: print("Unknown choice"))()
print("Thank you, and goodbye.")
