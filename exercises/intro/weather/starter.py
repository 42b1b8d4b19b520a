def to_celsius(fahrenheit):
    """Return the temperature in degrees Celsius."""
    # TODO


def describe(celsius):
    """Return "freezing", "mild" or "hot"."""
    # TODO


# TODO: Read a temperature, and print the answer.
