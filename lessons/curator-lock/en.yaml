title: Curator's lock
summary: The library that most projects use has the sequential lock ready-made. You still have to call it correctly.
stages:
  watch:
    title: A ready-made lock
    text: |
      **Curator** is a library on top of ZooKeeper's Java client. Its `InterProcessMutex` is the sequential lock that you already know: `acquire` joins the queue, and `release` leaves it.

      Clients A and B each place one order under it, which changes a shop's stock.
  lost:
    title: A reply is lost
    text: |
      After `ConnectionLoss`, Curator tries a call again. Its **retry policy** says how often.

      Client A is about to join the queue. The server will create its node, but the reply will be lost.
    question: How many nodes are in the queue when client A gets the lock?
    options: {0: None, 1: One, 2: Two}
    hints:
      - Could client A recognise its own node in the list?
    solution: |
      One. Before it tries again, Curator lists the queue and looks for the random id that it put in the name. It finds its node, so it creates no second one.
  break:
    title: Two orders at once
    text: |
      A customer should not wait for ever, so `tryOrder` calls `acquire` with a limit of 2 seconds. Both clients have connected. No fault is needed.
    goal: Get both clients to change the stock at the same time, while one of them properly holds the lock.
    hints:
      - What does `acquire(2, SECONDS)` do when its time runs out? What does `tryOrder` do next?
      - Leave client A inside its order. Let client B wait, let 2 seconds pass, and go on running client B.
    solution: |
      1. Run client A three times, so that it is inside its order.
      2. Run client B three times, so that it waits.
      3. Let 2 seconds pass, and run client B five times.

      `acquire` returned `false`, but the code ignores that result.
  fix:
    title: Use the result
    text: |
      When its time runs out, `acquire` does not throw. It returns `false`. And `release` throws if this thread does not hold the lock.

      Change `tryOrder`. It must return `true` if the order has run, and `false` if the lock was busy. Let an order's exception reach the caller, and keep `InterProcessMutex`, which other services use too.
    task: |
      Change `tryOrder`. It must return `true` if the order has run, and `false` if the lock was busy. Let an order's exception reach the caller, and keep `InterProcessMutex`, which other services use too.
    goal: Run an order only while holding the lock at /locks/orders, and always when the lock is free. Return false if it stays taken. Release it afterwards, even if the order throws.
    hints:
      - Which lines should run only if `acquire` returned `true`?
      - Call `acquire` before the `try`, and return `false` at once if it fails. Keep `release` in the `finally`.
    solution: |
      Write `if (!lock.acquire(2, SECONDS)) return false;` before the `try`. The order and the release then happen only while the lock is held.
  review-1:
    title: "Review: acquiring twice"
    text: |
      Client A is alone. Here `tryOrder` acquires the lock and calls `reserveStock`. That method acquires the **same** `InterProcessMutex` object again, on the same thread.
    question: How many nodes are in the queue while the order runs?
    options: {1: One, 2: Two, 0: None}
    hints:
      - What does Java's `synchronized` do when a thread already holds the lock?
    solution: |
      One. The lock is **re-entrant**: the object remembers which thread holds it, and only counts a second `acquire`. The node is deleted at the last `release`.
  review-2:
    title: "Review: two lock objects"
    text: |
      Client A is alone again. This time `reserveStock` uses a **second** `InterProcessMutex` object for the same path, on the same thread.
    question: How does tryOrder end?
    options:
      done: It returns true
      none: It throws an exception
      busy: It returns false
    hints:
      - Where is it remembered that this thread holds the lock, in ZooKeeper or in the object?
    solution: |
      It returns `false`. The second object knows nothing of the first, so it queues behind the thread's own node until its time runs out. Without a time limit it would wait for ever.
notes:
  begin: Each client has started Curator, and its acquire is waiting for a connection.
  started: Client A has connected. Curator's own watcher has heard SyncConnected, so you need no latch.
  connected: Both clients are connected, and are about to join the queue.
  joins: Client A has created an ephemeral sequential node. Curator puts a random id at the start of its name.
  first: Client A has listed the queue. Its number is the lowest, so acquire returns.
  inside: Client A holds the lock and is changing the stock.
  second: Client B has joined the queue behind client A.
  watches: Client B is not first, so it watches the node ahead and waits.
  released: Client A has finished its order. Its release has deleted the node.
  config: Client B's Curator also reads the list of servers from /zookeeper/config. That has nothing to do with the lock.
  woken: Client B's watch has fired and woken it. It will look at the queue again.
  next-holder: Client B is now first, so it holds the lock.
  both-done: Both orders are done, one after the other. These were the same calls as in a hand-written sequential lock.
  about-to-create: Client A is connected. Its next call creates its node.
  reply-lost: The server has created the node, but client A got ConnectionLoss and does not know the node's name.
  found: Client A has listed the queue and found its random id there. It needs no second node.
  holds-after-loss: Client A holds the lock with its one node.
  time-up: Client B's 2 seconds are over, and client A still holds the lock.
  gave-up: Client B has looked once more and deleted its node. Its acquire has returned false.
  two-inside: Client B has ignored the result. Both clients are changing the stock.
  busy: Client B's acquire has returned false, so it answers "busy" and leaves the stock alone.
  first-node: Client A is in its first acquire, and has created a node.
  one-node: Client A is inside its order. Its second acquire made no call to ZooKeeper.
  second-node: Client A's second lock object has created a node of its own.
  own-waiter: Client A is waiting for its own first node to go.
  timed-out: Client A's second acquire has run out of time. The order never ran.
traces:
  calm: Two orders in turn
  lost: A reply is lost
  taught: Two orders at once
  corrected: Client B answers "busy"
  reentry: Acquiring twice
  two-objects: Two lock objects
labels:
  reentry: Acquiring twice
  two-objects: Two lock objects
  stock: stock
  answered: Orders get true answers
  released: The lock is released
  turned-away: A taken lock gives "busy"
  without-lock: Client A ran its order while someone else held the lock.
  never-answers: Someone else keeps the lock. Client A has queued a dozen times and has still not answered "busy".
  untrue-answer: tryOrder must return true if it ran the order once, and false if it did not run it. One of its answers was untrue.
  swallowed: An order threw an exception, but tryOrder did not let it reach the caller.
  never-served: An order was not carried out, although no other client held the lock.
  left-behind: Every order has been answered, but a node is still in the lock's queue.
  answers: What tryOrder answered
  no-answer: nothing yet
  done: done
  busy: busy
  untrue: an untrue answer
  bad order: the order threw
remember:
  - Use Curator's `InterProcessMutex` rather than a lock of your own. It handles lost replies and retries.
  - "`acquire` with a time limit returns `false` when the time runs out. Work and release only after `true`."
  - The lock is re-entrant for one thread on one object. Keep one object for each path.
  - Curator cannot stop a paused holder either. You still need a fencing token.
practice: |
  Add Curator to your `pom.xml`. It brings ZooKeeper's client with it.

  ```xml
  <dependency>
    <groupId>org.apache.curator</groupId>
    <artifactId>curator-recipes</artifactId>
    <version>5.4.0</version>
  </dependency>
  ```

  This lesson follows 5.4.0; take the newest release for a new project. In `bin/zkCli.sh` you can play a lock's holder and find its fencing token, `cZxid`:

  ```zkcli
  > create /orders
  Created /orders
  > create -e -s /orders/lock-
  Created /orders/lock-0000000000
  > stat /orders/lock-0000000000
  cZxid = 0x...
  ```

  Before you go live:

  - Run three or five servers, and name them all in the connect string.
  - Share one `CuratorFramework` in each process, and close it at shutdown.
  - Choose a session timeout longer than your longest garbage collection. The server allows 2 to 20 times its `tickTime` by default.
  - Set `autopurge.purgeInterval` in `zoo.cfg`, or old snapshots and logs will fill the disk.
