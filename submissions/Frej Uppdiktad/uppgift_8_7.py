rader = open(input("Vilken karta? ")).read().splitlines()
h, b = map(int, rader[0].split())
k = [list(rad) for rad in rader[1:]]

def ta_bort(i, j):
    if i < h and j < b and i >= -h and j >= -b and k[i][j] == 'x':
        k[i][j] = ' '
        ta_bort(i-1, j)
        ta_bort(i, j-1)
        ta_bort(i+1, j)
        ta_bort(i, j+1)

svar = 0
for i in range(h):
    for j in range(b):
        if k[i][j] == 'x':
            svar += 1
            ta_bort(i, j)
print('Kartan har %d öar' % svar)
