title: The sequential lock
summary: Queue up with numbered nodes, and find the three holes in a lock that looks right.
stages:
  watch:
    title: Take a number and wait your turn
    text: |
      The last lesson showed that a queue is the cheap way to wait.
      Three clients each need an order id, one at a time. Each creates an **ephemeral sequential** node, and
      ZooKeeper numbers them in order of arrival.

      The lowest number holds the lock. Everyone else watches the node just ahead of their own, so a release wakes
      exactly one waiter.

      Play the run. With no bad luck, it works.
  break:
    title: Is the lock really yours?
    text: |
      This recipe starts work as soon as the node ahead is deleted.

      But a node also goes when its owner's session ends, whether or not that owner ever held the lock.

      You choose who moves and what fails: use the buttons on each client's card.
    goal: Get two clients into the critical section at the same time.
    hints:
      - Step A until it is inside, and leave it there. Then queue B and C behind it.
      - C watches only B's node. What else could make that node go?
      - Crash B and let its session expire. Then step C's event thread.
    solution: |
      A holds, B waits on A, and C waits on B. When B's session ends, C is told `NodeDeleted` and walks in beside A.
  fix:
    title: Look again after every event
    text: |
      The recipe has three holes. Besides the two holders, a release at the wrong moment leaves a waiter asleep for
      ever, or makes it give up and leave its node behind. Each has a run of its own under **Runs to watch**.

      Edit the recipe, and let the bug finder attack it.
    goal: Serve every client, one at a time, in any order of steps and with one crash.
    hints:
      - The only proof that you hold the lock is a list in which your node comes first.
      - Let the watcher do nothing but open a latch, and do the work on the application thread.
      - Put it in a loop. If the node ahead is already gone when you try to watch it, go round again.
    solution: |
      List; if you are first, go in. Otherwise watch the node ahead and wait. On any event, or on `NoNode`, list again.
notes:
  begin: The lock is the queue of children under /locks02. It is empty now.
  ticket: ZooKeeper added the number. No two nodes under one parent ever get the same.
  holds: A's node has the lowest number, so A holds the lock.
  watches: B is second, so it watches the node just ahead of its own.
  chain: C watches B's node, not A's. Each waiter sees only its neighbour.
  hand-over: Deleting the node is the release. Only B is woken; C sleeps on.
  in-watcher: Notice where B works. It is inside its watcher, and has not listed the queue again.
  calm-end: Everyone was served and the queue is empty. So is the lock correct?
  crashed: B dies while waiting. Its node stays for as long as its session does.
  expired: B's node is gone, though B never held the lock. A is still inside.
  no-second-look: C takes NodeDeleted to mean "my turn". It only means "B's node is gone".
  two-holders: Two holders. ZooKeeper kept every promise; the recipe assumed one more.
  not-first: B has seen that it is not first. It is about to list again.
  now-first: This time B is first, so it sets no watch. But it waits all the same.
  hung: Nothing will ever wake B, and C waits behind it.
  about-to-watch: B has picked A's node to watch, but has not set the watch yet.
  gave-up: The node went first. B logs NoNode and answers "success", without working or deleting its node.
  leaked: B's session is alive, so its node stays, and C waits behind it for ever.
  second-look: C lists again and sees A still ahead. It will watch A's node next.
  safe: C enters only now that a list has shown it first.
traces:
  calm: When nothing goes wrong
  taught: Two holders
  hang: A waiter sleeps for ever
  leak: A node is left behind
  corrected: The same crash, survived
labels:
  served: Every live client is served
  empty: No node is left behind
  unserved: A client ended without ever getting the lock.
  left-behind: Everyone has finished, but a node is still in the queue.
  order id: order id
  error logged; answering success: error logged; answering success
remember:
  - An event says that something changed, not that it is your turn. **List again** after every one.
  - The node ahead may go before your watch is set. `NoNode` means look again, not give up.
  - Work on your own thread. A watcher that works holds up every other event of its client.
java:
  - zk.create(path, null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getChildren(lock, false)
  - zk.getData(ahead, watcher, null)
  - zk.delete(me, -1)
