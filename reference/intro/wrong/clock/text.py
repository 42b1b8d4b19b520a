# runtime_error: Divides the text that input() returns.
total = input()
print(total // 3600, "h", total % 3600 // 60, "min", total % 60, "s")
