degrees = float(input("Fahrenheit: "))


def to_celsius(fahrenheit):
    return 5 * (fahrenheit - 32) / 9


def describe(celsius):
    return "freezing" if celsius < 0 else "mild" if celsius < 25 else "hot"


print("%.1f C is %s" % (to_celsius(degrees), describe(to_celsius(degrees))))
