# wrong_answer: Prints the description, and does not return it.
def to_celsius(fahrenheit):
    return (fahrenheit - 32) * 5 / 9


def describe(celsius):
    print("freezing" if celsius < 0 else "mild" if celsius < 25 else "hot")


celsius = to_celsius(float(input()))
print(f"{celsius:.1f} C is", end=" ")
describe(celsius)
