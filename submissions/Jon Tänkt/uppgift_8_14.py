# bredden först från våning 1
n,u,d,t=map(int,open(0))
s={1:0};q=[1]
for v in q:
    for w in v+u,v-d:
        if 0<w<=n and w not in s: s[w]=s[v]+1;q+=[w]
print(s.get(t,"Omöjligt"))
