def app(zk):
    zk.create("/shop/cart/tea")
    create_all(zk, "/shop/cart/tea")

    # Data is bytes. You do the encoding.
    zk.set_data("/shop/cart/tea",
        json.encode({"name": "绿茶"}))

    zk.delete("/shop")
    delete_all(zk, "/shop")

def create_all(zk, path):
    so_far = ""
    for name in path.split("/")[1:]:
        so_far += "/" + name
        # NodeExists would do no harm.
        zk.create(so_far)

def delete_all(zk, path):
    names = zk.get_children(path).children
    for name in names:
        delete_all(zk, path + "/" + name)
    zk.delete(path)

client("A", app)
