title: The blocking lock
summary: A lock() that waits its turn, and the notify that comes a moment too soon.
stages:
  watch:
    title: Sleep until notified
    text: |
      This is the sequential lock again, as a `lock` function that returns once the lock is yours. It lists again after
      every event, as it should.

      To wait, it uses a **monitor**, like Java's `wait` and `notifyAll`. The application thread sleeps in
      `signal.wait()`, and the watcher wakes it with `signal.notify_all()`.
  break:
    title: Notify before the wait
    text: |
      A monitor has no memory. A notify wakes whoever is waiting at that moment, and nobody later.

      A client has two threads. On its card, **Step** moves the application thread and **Event** moves the event thread.
    goal: Leave a client asleep for ever, though it is first in the queue.
    hints:
      - Let A take the lock. Step B until it has set its watch, and stop before `signal.wait()`.
      - Let A finish. Press **Event** on B's card, and only then **Step**.
    solution: |
      A releases just after B has set its watch. B's watcher notifies nobody. Then B starts to wait, and the watch is
      already used up.
  fix:
    title: Use a signal that remembers
    text: |
      There are two more holes. Clients that start together race to create the parent. And a short cut makes a waiter
      throw, and leave its node in the queue. Each has a run under **Runs to watch**.

      The bug finder cuts a connection only briefly, so the session lives. If a cut outlasts the holder's session,
      no lock can keep the next client out. That has a run too.
    goal: Serve both clients and leave no node, in any order of steps and with one crash or short cut.
    hints:
      - A `latch()` stays open once it is opened. Make a new one for each watch.
      - Just create the parent, and ignore `NodeExists`.
      - Write a `retry` helper that repeats a call while its `.err` is `"ConnectionLoss"`. If the call that sets your watch fails, list again.
      - A `create` that gave `ConnectionLoss` may have worked. Before you make a second node, see whether `zk.get_ephemerals(LOCK).paths` has one.
    solution: |
      Wait at a new latch each time round, and repeat calls that give `ConnectionLoss`. Before it repeats the sequential
      `create`, this solution asks `get_ephemerals` whether the first one worked after all. The lesson on the lost reply
      looks at that closely.
notes:
  parent: The parent was missing, so A has made it.
  holds: A's node is first, so lock() has returned.
  watch-then-wait: B is watching A's node. Going to sleep is a separate step.
  asleep: B's application thread is asleep. Its event thread is free.
  notified: The watcher has notified B, which will list the queue again.
  calm-end: It worked, because B was asleep before the notify came.
  in-between: M has joined from the shell, so B is third, and watches M's node.
  middle-leaves: M leaves without ever holding the lock.
  looks-again: B lists again, and sees A still ahead. This part of the recipe is right.
  gap: B has set its watch, and is not asleep yet.
  nobody-waiting: The watcher has notified, but nobody was waiting. That notify is lost.
  too-late: B is first in the queue, and asleep. Anyone who comes later will wait behind it.
  blip: Watchers hear about the connection too, so Disconnected will wake B.
  throws: B lists again while it is still cut off, and throws ConnectionLoss.
  orphan: B's session survived, and so did its node. It heads the queue, and nobody will delete it.
  both-missing: Both have seen that the parent is missing.
  node-exists: Only one create can succeed. B throws before it has even joined the queue.
  by-hand: An operator deletes B's node. B watches only A's, so it is not told.
  not-in-list: B wakes, and cannot find its own node. It has no place in the queue, so it can only fail.
  first-call: A holds the lock, and is about to call lock() again.
  overwritten: A has a second node, and state.me has forgotten the first. An unlock would delete the wrong one.
  self-wait: A is waiting for itself. This lock is not re-entrant, so its holder must not take it again.
  latch-open: Once again the watcher has run before B waits. But a latch stays open.
  passes: So B passes straight through, and lists again.
  safe: Both were served, and the queue is empty.
  holder-cut: A holds the lock, and is cut off. All that it has been told is Disconnected.
  no-recipe: A's session has expired, so B rightly enters. No lock can prevent this; the lesson on fencing shows what can be done.
traces:
  calm: When nothing goes wrong
  middle: A waiter in the middle leaves
  taught: A lost notify
  outage: A waiter is cut off
  first-start: A race for the parent
  node-deleted: A waiter's node is deleted
  twice: Locking twice
  corrected: The same timing, survived
  cut-off-holder: What no lock can prevent
labels:
  twice: Twice
  served: Every live client is served
  empty: No node is left behind
  unserved: A client ended without ever getting the lock.
  left-behind: Everyone has finished, but a node is still in the queue.
  resource: resource
remember:
  - A watcher can run before you start to wait. Use a **new latch** for each watch, never a bare `wait()`.
  - Connection events wake you too. Expect `ConnectionLoss`, and delete your node on every way out.
  - This lock is not re-entrant, and not for sharing between threads. In production, use a tested one, such as Curator's `InterProcessMutex`.
java:
  - zk.create("/path/to/lock/lock-", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - CountDownLatch woken = new CountDownLatch(1)
  - zk.getData(ahead, event -> woken.countDown(), null)
  - woken.await()
