java:
  optional:
    - throw new IllegalStateException(me + " was deleted");  # nobody deletes another's node here
    - woken.await();  # without it the lock polls
  holds:
    polling:
      replace: [woken.await();, Thread.sleep(50);, "event -> woken.countDown(), null", "false, null"]
  fails:
    no second list: {check: exclusive, replace: [woken.await();, woken.await(); return;]}
    a persistent node: {check: progress, replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
    giving up on NoNode: {replace: ["// The node ahead has already gone: look again.", throw e;]}
starlark:
  optional: [woken.wait()]
  holds:
    another name for the section: {replace: ['"order id"', '"lock"']}
    polling: {replace: [woken.wait(), sleep(50), "watch=lambda event: woken.open()", ""]}
  fails:
    no second list: {check: exclusive, replace: [woken.wait(), "woken.wait()\n            break"]}
