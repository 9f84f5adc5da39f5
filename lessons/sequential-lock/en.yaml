title: The sequential lock
summary: Let the waiters queue with numbered nodes, so that a release wakes only the next one.
stages:
  watch:
    title: A queue of nodes
    text: |
      If all waiters watch one node, every release wakes them all. A queue wakes only the next one.

      Each client creates an **ephemeral sequential** node, and the lowest number holds the lock. Every other client
      watches **the node ahead**, which comes just before its own.
  break:
    title: Two holders at once
    text: |
      In this code, a waiter starts its work as soon as the node ahead is deleted.

      You choose which client runs next, and which one fails.
    goal: Get two clients into the critical section while both still have their nodes.
    hints:
      - A release deletes a node. What else makes an ephemeral node disappear?
      - Run client A until it is inside, and leave it there. Then let clients B and C queue behind it.
      - Crash client B, and let its session expire. Then let client C handle its event.
    solution: |
      Run client A three times, client B four times and client C four times. Crash client B, and let 12 seconds pass.
      Then let client C handle its event, which takes two steps.

      Client B's node goes with its session, so client C enters while client A is still inside.
  fix:
    title: Check the queue again
    text: |
      A deleted node does not prove that it is your turn. The node ahead may also go just before you watch it. This code
      then waits for ever, or gives up and leaves its node in the queue.

      Change {{`runLocked`|`order`}}.
    goal: Run each client's work once, one client at a time, and leave the queue empty, even with one crash.
    hints:
      - What proves that you hold the lock? Only a sorted list of children in which your node comes first.
      - "Let the watcher only {{call `countDown()` on a new `CountDownLatch`|open a new `latch()`}}, and do the work on the main thread."
      - Put the listing and the waiting in a loop. If {{`getData`|`get_data`}} gives `NoNode`, go round again without waiting.
    solution: |
      Create your node once. Then list and sort the children. If your node is first, do the work and delete the node.
      Otherwise watch the node ahead, and wait. After any event, or after `NoNode`, list the children again.
  review-1:
    title: "Review: an early release"
    text: |
      This is the corrected code. Client B has listed the queue, and is about to watch client A's node.

      But client A has just released the lock.
    question: What does client B's {{getData|get_data}} call do?
    options:
      ok: It succeeds, and the watch fires at once
      NoNode: It fails, and sets no watch
      none: It blocks until the node exists
    hints:
      - Which read can set a watch on a node that does not exist?
    solution: |
      It fails with `NoNode`, and sets no watch. No event would ever come, so client B must list the queue again without waiting.
  review-2:
    title: "Review: the holder crashes"
    text: |
      Client A holds the lock, and clients B and C are waiting. Each session has a timeout of 10 seconds.

      Now client A crashes.
    question: When is client B woken?
    options:
      at-once: At once
      never: Never
      at-expiry: After about 10 seconds
    hints:
      - When does the server delete an ephemeral node?
    solution: |
      After about 10 seconds. The server cannot tell a crash from a slow network, so client A's node stays until its
      session expires. Until then, nobody can take the lock.
notes:
  begin: Three clients each need an order id. The children of /locks02 are the queue, which is empty now.
  ticket: Client A has created its node, and ZooKeeper has added a sequence number to the name.
  holds: Client A's node has the lowest number, so client A holds the lock and is in the critical section.
  watches: Client B has listed the queue twice, to see if it is first and to find the node ahead. It watches client A's node.
  chain: Client C watches client B's node, just ahead of its own. The children come unsorted, so each client sorts them itself.
  hand-over: Client A releases the lock by deleting its node. Only client B gets an event.
  in-watcher: Client B has entered the critical section from its watcher.
  calm-end: All three clients have had their turn, and the queue is empty. The lock did its job this time.
  crashed: Client B crashes while it is waiting. Its node stays until its session expires.
  expired: Client B's node has gone, although client B never held the lock. Client A is still inside.
  no-second-look: Client C takes NodeDeleted to mean that its turn has come. It does not list the queue again.
  two-holders: Client C has entered while client A is inside, so the lock has two holders.
  not-first: Client B has seen that it is not first. It is about to list the queue a second time.
  now-first: Client B is first this time, so it sets no watch. But it waits all the same.
  hung: Client B will never be woken, and client C waits behind it.
  about-to-watch: Client B has chosen client A's node to watch, but has not set the watch yet.
  gave-up: Client B gets NoNode, because the node has gone. It answers "success" without working or deleting its own node.
  leaked: Client B's session is alive, so its node stays. Client C waits behind it for ever.
  second-look: Client C lists the queue again, and sees that client A is still ahead. It will watch client A's node next.
  safe: Client C has entered only after a list showed that its node is first.
  no-node: Client B gets NoNode, and no watch is set.
  straight-in: Client B has listed the queue again and found its node first, so it enters.
  holder-gone: Client A has crashed, but its node is still first in the queue.
  still-queued: Four seconds have passed. Client A's session has not expired yet, so the others still wait.
  holder-expired: Client A's session has expired, and the server has deleted its node. Client B's watch fires.
  taken-over: Client B has listed the queue again, and now holds the lock.
traces:
  calm: When nothing goes wrong
  taught: Two holders
  hang: A waiter is never woken
  leak: A node is left behind
  corrected: A waiter crashes, and the lock holds
  early-release: An early release
  holder-crashes: The holder crashes
labels:
  in-time: Each client works before it answers
  served: Every running client gets the lock once
  empty: No node is left behind
  answered-early: A client answered its web request before its work was done.
  unserved: A client is still running, but it never did its work.
  twice: A client ran its work more than once.
  no-session: A client's session has ended, although the rest of its service still needs it.
  left-behind: Nobody is working any more, but a node is still in the queue.
  order id: order id
  error logged; answering success: error logged; answering success
remember:
  - The children of a node come unsorted. Sort them by their sequence numbers.
  - An event says that something changed, not that it is your turn. **List the queue again** after every one.
  - The node ahead may go before your watch is set. `NoNode` means that you should look again.
  - Do the work on your own thread. A watcher that does it holds up all of its client's other events.
practice: |
  Open `bin/zkCli.sh` in two windows, and type what follows `1>` in the first and `2>` in the second. The option `-e`
  makes a node ephemeral, `-s` makes it sequential, and `-w` sets a watch.

  ```zkcli
  1> create /locks
  Created /locks
  1> create -e -s /locks/lock- first
  Created /locks/lock-0000000000
  2> create -e -s /locks/lock- second
  Created /locks/lock-0000000001
  2> get -w /locks/lock-0000000000
  first
  1> delete /locks/lock-0000000000
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDeleted path:/locks/lock-0000000000
  2> ls /locks
  [lock-0000000001]
  ```

  The second window's node is now first, so it holds the lock. The shell sorts what `ls` prints, but Java's
  `getChildren` does not.
