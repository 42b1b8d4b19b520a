def to_celsius(fahrenheit):
    """Return the temperature in degrees Celsius."""
    return (fahrenheit - 32) * 5 / 9


def describe(celsius):
    """Return "freezing", "mild" or "hot"."""
    if celsius < 0:
        return "freezing"
    if celsius < 25:
        return "mild"
    return "hot"


if __name__ == "__main__":
    celsius = to_celsius(float(input("Fahrenheit: ")))
    print(f"{celsius:.1f} C is {describe(celsius)}")
