def to_celsius(f):
    return (f - 32) / 1.8


def describe(c):
    if c >= 25:
        return "hot"
    elif c >= 0:
        return "mild"
    else:
        return "freezing"


c = to_celsius(float(input("Temperature? ")))
print(round(c, 1), "C is", describe(c))
