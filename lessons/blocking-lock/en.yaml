title: The blocking lock
summary: Write a lock method that waits for its turn, and make it survive bad timing and a brief loss of the connection.
stages:
  watch:
    title: Wait until notified
    text: |
      This is the sequential lock again, with a `lock` method that returns once the lock is yours.

      It waits on a **monitor**, the mechanism behind Java's `wait` and `notifyAll`. The main thread calls
      {{`wait()`|`signal.wait()`}}, and the watcher wakes it with {{`notifyAll()`|`signal.notify_all()`}}.
  break:
    title: Notify before the wait
    text: |
      A monitor has no memory. A notify wakes the threads that are waiting at that moment, and no thread that starts to wait later.

      The watcher runs on the event thread, independently of the main thread.
    goal: Leave a client waiting for ever, although its node is first in the queue.
    hints:
      - What if the watcher runs just after the watch is set, but before the main thread waits?
      - Let client A take the lock. Run client B until it has set its watch, and stop there.
      - Let client A finish. Let client B handle its event, and only then run client B.
    solution: |
      Run client A five times, client B four times, and client A twice more. Let client B handle its event, and then run client B once.

      Client B's watcher notifies nobody. Then its main thread starts to wait, and the watch has already been used up.
  fix:
    title: A signal that is remembered
    text: |
      Change `lock` so that a notify cannot be lost.

      There is also a small bug at the start. Two clients can both find that the parent is missing, and then one `create` fails with `NodeExists`.
    goal: Give three clients the lock in turn, and leave no node in the queue, even with one crash.
    hints:
      - "A {{`CountDownLatch`|`latch()`}} stays open once it has been opened. Make a new one for each watch."
      - For the parent, just call `create`, and ignore `NodeExists`.
    solution: |
      Make a new latch each time round the loop, and let the watcher open it. Create the parent without looking first, and ignore `NodeExists`.
      {{Holding the monitor from the `exists` call until `wait()` would also prevent the lost notify.|}}
  outage:
    title: A waiter is cut off
    text: |
      This code waits on a latch. Client A holds the lock, and client B is waiting.

      Now client B briefly loses its connection, and handles its events. Its session survives. Then client A releases the lock.
    question: What is in the queue at the end?
    options: {nothing: Nothing, B: One node of client B, B-B: Two nodes of client B}
    hints:
      - A watcher also receives Disconnected. What does client B call next, and can that call succeed?
    solution: |
      One node of client B. `Disconnected` wakes client B, whose next call fails with `ConnectionLoss`. Client B gives up,
      but its session lives on, so its node blocks every later client.
  fix-outage:
    title: Survive a brief outage
    text: |
      Any call can fail with `ConnectionLoss`, so repeat it until it gets an answer.

      As the lesson “The lost reply” showed, a `create` or `delete` that failed in this way may have happened all the same.
    goal: Give both clients the lock in turn, and leave no node in the queue. Survive one crash, or one brief loss of the connection.
    hints:
      - Write a `retry` helper that repeats a call for as long as it gives `ConnectionLoss`. Which call must not use it?
      - "Before you repeat the sequential `create`, ask {{`zk.getEphemerals(LOCK)`|`zk.get_ephemerals(LOCK)`}} whether your session has a node already."
      - A repeated `delete` may give `NoNode`. That means that the first one succeeded.
    solution: |
      Repeat every call that gives `ConnectionLoss`, and accept `NoNode` from the `delete`. Before you repeat the sequential
      `create`, look for a node that your session owns, and use that one if it is there.
notes:
  begin: Clients A and B each need the lock once. The lock's parent node does not exist yet.
  parent: Client A has found that the parent is missing, and has created it.
  joined: Client A has called lock, which adds its node to the queue.
  holds: Client A's node is first, so lock has returned and client A is in the critical section.
  second: Client B has joined the queue behind client A.
  watch-then-wait: Client B has set a watch on client A's node. It has not started to wait yet.
  asleep: Client B's main thread has counted the queue, and is now waiting. Its event thread is free to run the watcher.
  released: Client A has released the lock, and client B's watch fires.
  notified: Client B's watcher has notified the main thread, which will list the queue again.
  second-holds: Client B has found its node first, and is in the critical section.
  calm-end: Both clients have had the lock. Client B was already waiting when the notify came.
  in-between: Client M has joined from the shell. Client B is third, and watches client M's node.
  middle-leaves: Client M leaves without ever holding the lock.
  looks-again: Client B lists the queue again, and sees that client A is still ahead. This part of the code is right.
  gap: Client B has set its watch, but has not started to wait.
  nobody-waiting: Client B's watcher has notified, but no thread was waiting. That notify is lost.
  too-late: Client B is first in the queue, but it will wait for ever. Every later client will wait behind it.
  blip: Client B has lost its connection. Its watcher will receive Disconnected, which wakes it like any other event.
  throws: Client B lists the queue while it is still cut off, and fails with ConnectionLoss.
  orphan: Client B's session has survived, and so has its node. That node is first in the queue, and nobody will delete it.
  tries-again: Client B gets ConnectionLoss, but this code will repeat the call.
  waits-again: Client B has reconnected and listed the queue. It is watching client A's node again.
  both-missing: Both clients have seen that the parent is missing.
  node-exists: Client B's create fails with NodeExists, before it has even joined the queue.
  by-hand: An operator deletes client B's node. Client B watches only client A's node, so it is not told.
  not-in-list: Client B wakes, and cannot find its own node. It has no place in the queue, so it fails.
  first-call: Client A holds the lock, and is about to call lock again.
  overwritten: Client A has a second node, and has forgotten the path of the first. An unlock would delete the wrong one.
  self-wait: Client A is waiting for itself. The holder of this lock must not take it a second time.
  latch-open: Client B's watcher has again run before the main thread waits. But a latch stays open.
  passes: Client B passes straight through the open latch, and will list the queue again.
  safe: Both clients have had the lock, and the queue is empty.
  holder-cut: Client A is cut off while it holds the lock. It has been told only Disconnected.
  no-recipe: Client A's session has expired, so client B enters too. No lock can prevent this; the lesson on fencing shows what you can do.
traces:
  calm: When nothing goes wrong
  middle: A waiter in the middle leaves
  taught: A lost notify
  latched: The latch remembers
  outage: A waiter is cut off
  first-start: A race for the parent
  node-deleted: A waiter's node is deleted
  twice: Locking twice
  corrected: The waiter tries again
  cut-off-holder: What no lock can prevent
labels:
  latched: With a latch
  twice: Locks twice
  served: Every running client gets the lock
  empty: No node is left behind
  unserved: A client is still running, but it never got the lock.
  no-session: A client's session has ended, although the rest of its service still needs it.
  left-behind: Nobody is working any more, but a node is still in the queue.
  resource: resource
remember:
  - A watcher can run before you start to wait. Use a **new latch** for each watch, or hold the monitor while you set the watch.
  - Events about the connection wake a waiter too, so expect `ConnectionLoss` from the next call.
  - This lock cannot be taken twice by its holder, or shared between threads. In production, use a tested one, such as `InterProcessMutex` from the Curator library.
