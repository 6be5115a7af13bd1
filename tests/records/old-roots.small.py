move(North)
for i in range(150):
    if measure()==get_pos_x()+1 or measure()==0 and measure(South)!=get_pos_x()+1:
        swap(South)
    d=[East,West][i//7%2]
    swap(d)
    move(d)
