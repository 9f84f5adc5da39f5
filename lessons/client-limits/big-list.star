# Six huge names stand in for the tens of
# thousands of short ones in a real queue.
PADDING = "x" * 200000

def app(zk):
    for i in range(5):
        add(zk, i)
    zk.get_children("/queue")
    add(zk, 5)
    zk.get_children("/queue")
    zk.get_all_children_number("/queue")

def add(zk, i):
    zk.create("/queue/" + str(i) + PADDING)

node("/queue")
client("A", app)
