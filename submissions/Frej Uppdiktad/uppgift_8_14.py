hojd = int(input('höjd '))
upp = int(input('upp '))
ned = int(input('ned '))
dit = int(input('dit '))

# jag räknar baklänges tills jag är på bottenvåningen
kvar = {dit: 0}
lista = [dit]
for v in lista:
    for fore in v - upp, v + ned:
        if fore in range(hojd + 1) and fore not in kvar:
            kvar[fore] = kvar[v] + 1
            lista += [fore]

if 0 in kvar:
    print('Det krävs %d knapptryckningar' % kvar[0])
else:
    print('Omöjligt')
