n=get_world_width()
a=[]
x=0
def go(t):
    global x
    while x<t:
        move(East)
        x+=1
    while x>t:
        move(West)
        x-=1
def sw(i):
    if x<i:
        go(i)
    if x>i+1:
        go(i+1)
    if x==i:
        swap(East)
    else:
        swap(West)
def nxt(i):
    while True:
        if i>x+1:
            go(i-1)
        if i==x:
            v=measure()
        else:
            v=measure(East)
        if v==9:
            return i
        i+=1
def see(i):
    if i>x+1:
        go(i-1)
    if i==x:
        return measure()
    return measure(East)
p=nxt(0)
c=1
i=p+1
while c<3:
    if see(i)==9:
        c+=1
    else:
        for k in range(c):
            sw(i-1-k)
    i+=1
q=nxt(i)
r=nxt(q+1)
while r>q+1:
    sw(r-1)
    r-=1
while q>i:
    sw(q-1)
    sw(q)
    q-=1
