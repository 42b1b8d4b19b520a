# två summor sist
n=int(input());k=int(input());A=2**n-1;s=a=0
def f(c,l,r):
    global s,a
    a+=1;s+=c==A;m=A&~(c|l|r)
    if a<=k:print(c,l,r)
    while m:p=m&-m;m^=p;f(c+p,l+p<<1,r+p>>1)
f(0,0,0);print(s);print(a)
