# wrong_answer: Always answers that there is no hole.
for _ in range(7):
    input()
print("Ingen")
