till()
for step in range(8):
    plant(Entities.Cactus)
    do_a_flip()
    harvest()
