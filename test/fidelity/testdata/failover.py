"""Keeps an ephemeral node and a watch on /go, and ends when that node appears."""

import sys
import threading

from kazoo.client import KazooClient

zk = KazooClient(sys.argv[1], timeout=40)
zk.start(60)
appeared = threading.Event()
zk.DataWatch("/go", lambda data, stat: stat and appeared.set())
zk.create("/ready/python", ephemeral=True)
appeared.wait()
print("NodeCreated")
print("still mine:", str(zk.exists("/ready/python").ephemeralOwner == zk.client_id[0]).lower())
zk.stop()
