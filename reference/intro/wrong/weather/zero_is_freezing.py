# wrong_answer: Has <= for < at 0.
def to_celsius(fahrenheit):
    return (fahrenheit - 32) * 5 / 9


def describe(celsius):
    return "freezing" if celsius <= 0 else "mild" if celsius < 25 else "hot"


celsius = to_celsius(float(input()))
print(f"{celsius:.1f} C is {describe(celsius)}")
