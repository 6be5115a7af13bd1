s=[]
for i in range(6):
    s.append(measure())
    move(East)
    if i%3==2:
        move(North)
while measure():
    move(East)
    if not get_pos_x():
        move(North)
q=[(s,get_pos_x()+3*get_pos_y(),[])]
seen=set()
for s,p,h in q:
    if s==[4,5,0,1,2,3]:
        break
    for d,t,ok in [(East,p+1,p%3<2),(West,p-1,p%3),(North,p+3,p<3),(South,p-3,p>2)]:
        if ok:
            u=s[:]
            u[p],u[t]=u[t],0
            if str(u) not in seen:
                seen.add(str(u))
                q.append((u,t,h+[d]))
for d in h:
    swap(d)
    move(d)
