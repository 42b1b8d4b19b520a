bill = int(input("Bill: "))
friends = int(input("Friends: "))
print(f"Each of you pays {bill * 1.1 / friends:.2f} kr")
