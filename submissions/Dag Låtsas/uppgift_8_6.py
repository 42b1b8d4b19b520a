k = int(input("k: "))
start = list("S" * k + "." + "V" * k)


def prova(rad, drag):
    if len(drag) == k * k + 2 * k:
        return drag if rad == start[::-1] else None
    tom = rad.index(".")
    for i in [tom - 2, tom - 1, tom + 1, tom + 2]:
        if i >= 0 and i < len(rad):
            ny = rad[:]
            ny[tom] = rad[i]
            ny[i] = "."
            svar = prova(ny, drag + [[i + 1, tom + 1]])
            if svar:
                return svar


print(prova(start, []))
