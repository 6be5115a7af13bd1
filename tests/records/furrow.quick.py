n=get_world_width()
h=get_world_height()
def line(d,b,s,n):
    i=0
    top=0
    ch=0
    while top<n-1:
        while i<top:
            move(d)
            i+=1
        top+=1
        if (measure()-measure(d))*s>0:
            swap(d)
            ch=1
            while i>0 and (measure(b)-measure())*s>0:
                swap(b)
                if i==1:
                    break
                move(b)
                i-=1
    return ch
def row(k):
    for i in range(k):
        move(North)
    return line(East,West,1-k%2*2,n)
def col(k):
    for i in range(k):
        move(East)
    return line(North,South,1,h)
def mk(f,k):
    def g():
        return f(k)
    return g
def al(f,c):
    l=[]
    for k in range(c):
        l.append(spawn_drone(mk(f,c-1-k)))
    t=0
    for d in l:
        t+=wait_for(d)
    return t
al(row,h)
while al(col,n) and al(row,h):
    pass
