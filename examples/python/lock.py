"""Takes a lock with kazoo, holds it for a while and lets go.

    python3 lock.py [HOSTS [SECONDS]]
"""

import sys
import time

from kazoo.client import KazooClient
from kazoo.recipe.lock import Lock


class SharedLock(Lock):
    """Names its node as the Java and Go examples do, so that all three wait for each other."""

    _NODE_NAME = "-lock-"


hosts = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:2181"
seconds = int(sys.argv[2]) if len(sys.argv) > 2 else 10

zk = KazooClient(hosts)
zk.start()
with SharedLock(zk, "/locks", extra_lock_patterns=["lock-"]):
    print("holding the lock", flush=True)
    time.sleep(seconds)
print("released")
zk.stop()
