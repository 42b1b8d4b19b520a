k=int(input());S=[1]*k+[0]+[-1]*k
def f(s,g,m):
    if s==S[::-1]:print(*m);exit()
    for i,t in enumerate(s):
        if 0<(g-i)*t<3:u=s[:];u[g]=t;u[i]=0;f(u,i,m+[i+1,g+1])
f(S,k,[])
