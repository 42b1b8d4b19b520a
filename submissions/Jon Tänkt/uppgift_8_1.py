# damer på bräde
n=int(input())
def f(q):
    if len(q)==n:
        for c in q:print('.'*c+'D'+'.'*(n-c-1))
        return 1
    return sum(f([c]+q)for c in range(n)if all(abs(c-x)not in(0,i)for i,x in enumerate(q,1)))
print(f([]))
