n=int(input());A=2**n-1
def f(d,c,l,r):
    s=1;m=A&~(c|l|r)if d<n else 0
    while m:p=m&-m;m^=p;s+=f(d+1,c|p,(l|p)*2,(r|p)//2)
    return s
print(f(1,0,0,0))
