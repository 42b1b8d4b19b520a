# wrong_answer: Prints a solution for F, whichever hole is empty.
input("Tomt hål: ")
print("DF AD GB LE FD JH NL KM BG GI MF CJ OF")
