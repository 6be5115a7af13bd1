def fix(a,p):
    for k in range(2):
        if p>0 and a[p-1]>a[p]:
            swap(West)
            a[p-1],a[p]=a[p],a[p-1]
        if p<len(a)-1 and a[p]>a[p+1]:
            swap(East)
            a[p+1],a[p]=a[p],a[p+1]
def run(a,p):
    d=1
    while True:
        fix(a,p)
        b=[]
        for i in range(len(a)-1):
            if a[i]>a[i+1]:
                b.append(i)
        if not b:
            return
        if b[-1]<p:
            d=-1
        if b[0]>=p:
            d=1
        move({1:East,-1:West}[d])
        p+=d
n=get_world_width()
p=0
if measure(West)==9:
    k=n-1
    move(West)
    p=n-1
elif measure()==9:
    k=0
else:
    while measure(East)!=9:
        move(East)
        p+=1
    k=p+1
a=[]
for i in range(n):
    a.append((i-k)%n)
run(a,p)
