# räknar öar
L={(i,j) for i,s in enumerate(open(input())) for j,c in enumerate(s) if c=='x'}
ö=0
while L:
    ö+=1;s=[L.pop()]
    for i,j in s:
        g={(i+1,j),(i-1,j),(i,j+1),(i,j-1)}&L;L-=g;s+=g
print(ö)
