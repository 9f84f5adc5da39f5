java:
  optional:
    - throw new IllegalStateException(me + " was deleted");  # nobody deletes another's node here
  holds:
    parsing the number: {from: taught, replace: ["Collections.sort(queue);", "queue.sort(Comparator.comparingInt(name -> Integer.parseInt(name.split(\"-\")[1])));"]}
    polling: {replace: [woken.await();, Thread.sleep(50);, "blocker, wake)", "blocker, false)"]}
    the first blocker: {replace: ["int i = queue.indexOf(me) - 1; i >= 0; i--", "int i = 0; i < queue.indexOf(me); i++"]}
  fails:
    no lock: {replace: ["return other;", "return null;"]}
    a plain mutex: {check: progress, replace: ["lock(\"read-\")", "lock(\"write-\")"]}
    writers first: {from: taught, check: alone, replace: ["Collections.sort(queue);", "Collections.sort(queue); Collections.reverse(queue);"]}
    no sorting: {from: taught, replace: ["Collections.sort(queue);", ""]}
    only the node ahead: {check: alone, replace: ["i >= 0; i--", "i >= 0 && i == queue.indexOf(me) - 1; i--"]}
    writers ignore each other: {check: exclusive, replace: ["me.startsWith(\"write-\") ||", "me.startsWith(\"write-\") !="]}
    readers wait for later writers too:
      from: taught
      check: progress
      replace: ["Collections.sort(queue);", "Collections.sort(queue); if (me.startsWith(\"read-\")) for (String name : queue) if (name.startsWith(\"write-\")) return name;"]
    no second list: {replace: [woken.await();, woken.await(); return;]}
    a persistent node: {replace: [EPHEMERAL_SEQUENTIAL, PERSISTENT_SEQUENTIAL]}
