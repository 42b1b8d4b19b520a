# wrong_answer: Forgets the tip.
bill, friends = int(input()), int(input())
print(f"{bill / friends:.2f} kr")
