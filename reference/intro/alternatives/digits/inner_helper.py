def digit_sum(n):
    def add(text, total):
        if text == "":
            return total
        return add(text[1:], total + int(text[0]))

    return add(str(n), 0)
