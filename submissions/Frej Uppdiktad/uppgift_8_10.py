def nasta(mangd):
    ut = set()
    for a, b, c, d, e, f, g, h, i in mangd:
        ut.update([(d,a,c,e,b,f,g,h,i), (b,e,c,a,d,f,g,h,i),
                   (a,e,b,d,f,c,g,h,i), (a,c,f,d,b,e,g,h,i),
                   (a,b,c,g,d,f,h,e,i), (a,b,c,e,h,f,d,g,i),
                   (a,b,c,d,h,e,g,i,f), (a,b,c,d,f,i,g,e,h)])
    return ut

hit = {tuple(input('Vilken ställning? '))}
dit = {tuple('123456789')}
svar = 0
while hit.isdisjoint(dit):
    hit, dit = dit, nasta(hit)
    svar += 1
print('Denna ställning kräver %d drag' % svar)
