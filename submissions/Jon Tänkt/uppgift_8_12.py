n,m,*e=map(int,open("uppg6.dat").read().split())
g=[set() for _ in range(n+1)]
for a,b in zip(e[::2],e[1::2]): g[a].add(b);g[b].add(a)
f=lambda v,r:sum(f(w,r-{w}) for w in g[v]&r) if r else int(v==n)
print(f(1,set(range(2,n+1))))
