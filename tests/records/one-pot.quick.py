s=[0,0,0,0,0,0]
for x in range(2):
    s[x]=measure()
    s[x+3]=measure(North)
    if x==0:
        move(East)
s[2]=measure(East)
s[5]=15-s[0]-s[1]-s[2]-s[3]-s[4]
N=[[(East,1),(North,3)],[(West,0),(East,2),(North,4)],[(West,1),(North,5)],[(East,4),(South,0)],[(West,3),(East,5),(South,1)],[(West,4),(South,2)]]
q=[(s,1,[])]
seen=set()
i=0
while True:
    s,p,h=q[i]
    i+=1
    if s==[4,5,0,1,2,3]:
        break
    for d,t in N[p]:
        o=[(s,t,move)]
        if s[p]*s[t]==0:
            u=s[:]
            u[p],u[t]=u[t],u[p]
            o.append((u,p,swap))
        for u,r,f in o:
            k=r
            for e in u:
                k=k*6+e
            if k not in seen:
                seen.add(k)
                q.append((u,r,h+[(f,d)]))
for f,d in h:
    f(d)
