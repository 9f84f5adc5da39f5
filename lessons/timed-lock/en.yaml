title: A lock with a timeout
summary: Let a client stop waiting for the lock when its time runs out.
stages:
  watch:
    title: Wait for two seconds
    text: |
      Three clients share a sequential lock. Clients A and C are batch jobs, which wait for as long as it takes.

      Client B has a customer waiting. It calls `tryLock(2000)`, which returns `true` with the lock, or `false` after two seconds.
  guess:
    title: The time runs out
    text: |
      Client A holds the lock, and clients B and C are waiting.

      This time client A is slow. Two seconds pass, and client B's `tryLock` returns `false`.
    question: Whose nodes are in the queue then?
    options: {A: Only client A's, A-C: Client A's and client C's, A-B-C: All three clients'}
    hints:
      - What deletes an ephemeral node? Has any of those things happened?
    solution: |
      All three clients'. The timeout happens inside client B's process, and the server knows nothing of it. Client B's
      session is alive, so its node stays.
  break:
    title: Block the queue
    text: Client B has no further use for its node after `tryLock` has returned `false`. But the other clients cannot know that.
    goal: Make client B give up, and leave client C waiting for ever while nobody is using the lock.
    hints:
      - What happens when the node of a client that has given up reaches the front?
      - Let client A take the lock, and let clients B and C queue. Then let 2 seconds pass, and run client B.
      - Now let client A finish.
    solution: |
      Run clients A, B and C three times each, in that order. Let 2 seconds pass, and run client B once. Then run client A twice.

      Client B's node is now first, so client C waits for a release that will never come.
  fix:
    title: Give up cleanly
    text: |
      A client that gives up must not hold up the others. Change `tryLock`.

      The rest of client B's service still uses the handle. You cannot change the batch jobs, which expect nodes named
      `lock-`.
    task: |
      The rest of client B's service still uses the handle. You cannot change the batch jobs, which expect nodes named
      `lock-`.
    goal: Return true if the lock comes in time, and otherwise false when the time is up. Leave no node behind, even with one crash.
    hints:
      - What does a client do to leave the queue?
      - Delete your own node before you return `false`. A `finally` block does that after an exception too.
    solution: |
      Unless `awaitTurn` returns `true`, delete your own node. The client behind it is woken, lists the queue again, and
      watches the next node ahead.
notes:
  begin: The queue under /locks is empty.
  holds: Client A is first in the queue, so it holds the lock.
  joins: Client B calls tryLock. It works out its deadline, and joins the queue.
  timed-wait: Client B watches client A's node. It will wait on its latch only until the deadline.
  patient: Client C watches client B's node, and waits with no limit.
  released: Client A releases the lock before the two seconds are up.
  in-time: Client B's latch has opened in time, so it will list the queue again.
  b-inside: Client B is first, so tryLock has returned true.
  b-done: Client B has finished, and has released the lock.
  calm-end: Client C has had its turn too. No client had to give up in this run.
  time-up: Two seconds have passed, and client B's latch has not opened.
  still-there: Client B has answered "busy", but its node is still in the queue.
  busy: Client B has given up, and has left its node in the queue.
  stranded: Client A has released the lock. Client B's node is now first, and client C will wait behind it for ever.
  leaves: Client B deletes its node before it answers "busy". Client C's watch fires.
  moves-up: Client C has listed the queue again, and now watches client A's node.
  c-inside: Client C gets the lock as soon as client A has released it.
traces:
  calm: The lock comes in time
  gives-up: The time runs out
  taught: The queue is blocked
  corrected: The waiter leaves the queue
labels:
  timely: Client B answers at the right time
  open-handle: The handle stays open
  empty: No node is left behind
  refused-free: tryLock returned false, although no other client wanted the lock.
  too-early: tryLock returned false well before its time was up.
  restarted: After an event, tryLock waited for its whole limit again. It may wait only for the time that is left.
  too-late: tryLock returned false more than a second after its time was up.
  closed: The lock closed client B's handle, which the rest of its service still needs.
  left-behind: Nobody is working any more, but a node is still in the queue.
  stock: stock
  done: done
  busy: busy
remember:
  - The server knows nothing of your timeout. A waiter that gives up must delete its own node, on every way out.
  - A node can leave the middle of the queue, so a waiter must list the queue again after every event.
