T='ABD ACF BDG BEI CEH CFJ DEF DGK DHM EHL EIN FIM FJO GHI HIJ KLM LMN MNO'.split()
T+=[t[::-1] for t in T]
def f(e,d):
    if len(d)==13: print(*d); exit()
    for a,b,c in T:
        if c in e and a not in e and b not in e: f(e^{a,b,c},d+[a+c])
f({input()},[])
