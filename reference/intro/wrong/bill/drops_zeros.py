# wrong_answer: Uses round(), which prints 110.0 for 110.00.
bill, friends = int(input()), int(input())
print(round(bill * 1.1 / friends, 2), "kr")
