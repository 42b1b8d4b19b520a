k = int(input("k: "))
stack = [("b" * k + "_" + "w" * k, [])]
while stack:
    row, moves = stack.pop()
    if row == "w" * k + "_" + "b" * k:
        print(", ".join(moves))
        break
    gap = row.find("_")
    for before, after, offset in ("_w", "w_", 1), ("_bw", "wb_", 2), ("bw_", "_wb", -2), ("b_", "_b", -1):
        if before in row:
            stack.append((row.replace(before, after), moves + [f"{gap + offset + 1}→{gap + 1}"]))
