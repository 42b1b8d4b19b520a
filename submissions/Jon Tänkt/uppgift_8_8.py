# en bit per ledig ruta, åtta per rad
n,r,k=map(int,open(0))
def f(m):
    b=m&-m
    return sum(f(m-p*b) for p in(259,515,769,385) if m&p*b==p*b) if m else 1
print(f(sum(2**n-1<<8*i for i in range(n))-(1<<8*r+k-9)))
