"""Runs kazoo's recipes and prints what they did, which must not depend on the server."""

import queue
import sys

from kazoo.client import KazooClient
from kazoo.exceptions import NoAuthError
from kazoo.security import make_digest_acl

a, b = KazooClient(sys.argv[1], timeout=40), KazooClient(sys.argv[1], timeout=40)
a.start(60)
b.start(60)
print("version:", a.server_version()[0], a.command(b"ruok"))

with a.Lock("/kazoo/lock", "a"):
    print("lock while held:", b.Lock("/kazoo/lock").acquire(blocking=False), b.Lock("/kazoo/lock").contenders())
print("lock when free:", b.Lock("/kazoo/lock").acquire(timeout=30))

counter = a.Counter("/kazoo/counter")
counter += 42
print("counter:", b.Counter("/kazoo/counter").value)

jobs = a.LockingQueue("/kazoo/jobs")
jobs.put_all([b"one", b"two"])
print("job:", jobs.get(30), jobs.consume(), len(jobs))

transaction = a.transaction()
transaction.create("/kazoo/t")
transaction.check("/kazoo/counter", 9)
transaction.delete("/kazoo/t")
print("transaction:", transaction.commit())

a.add_auth("digest", "ann:secret")
a.create("/kazoo/secret", b"s", acl=[make_digest_acl("ann", "secret", all=True)])
try:
    b.get("/kazoo/secret")
except NoAuthError:
    print("secret:", a.get("/kazoo/secret")[0], "for ann alone")

members = queue.Queue()
a.create("/kazoo/members/成员", ephemeral=True, makepath=True)
b.ChildrenWatch("/kazoo/members", members.put)
print("members:", ascii(members.get()))
a.stop()
print("members:", members.get())
b.stop()
