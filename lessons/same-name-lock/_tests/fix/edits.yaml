starlark:
  fails:
    no finally: {replace: ["release(zk)  #", "outcome == \"ok\" and release(zk)  #"]}
    no look at the owner: {replace: ["if is_mine(zk, lock):", "if False:"]}
    waiting at a free lock: {replace: ["if lock:", "if True:"]}
    no second create: {replace: ["gone.wait()", "return gone.wait()"]}
