title: The same-name lock
summary: Build a lock between machines from one ephemeral node, and make the other clients wait properly.
stages:
  watch:
    title: One node as a lock
    text: |
      Code that only one client at a time may run is a **critical section**. Here it takes an order id.

      Java's `synchronized` works only within one process, so these clients need a **distributed lock**. The client that
      creates `/locks/orderIdLock` is the lock's **holder**. The other is a **waiter**.
  break:
    title: Miss the release
    text: |
      A waiter makes two calls. The first finds that the lock is taken, and the second sets a watch.

      A watch reports only the changes that happen after it was set.
    goal: Leave a client waiting on its watch for a release that has already happened.
    hints:
      - What if the holder releases the lock between the waiter's two calls?
      - Let client A take the lock. Then run client B just once, so that its `create` fails.
      - Let client A finish and delete the node. Only then run client B again.
    solution: |
      Run client A twice, client B once, client A four more times, and client B once more.

      Client B sets its watch after the release, so no event comes. This is a **lost wake-up**.
  throws:
    title: The work fails
    text: |
      Client A is in the critical section, and client B is watching `/locks`.

      Now client A's work fails with {{an exception|an error}}. Its process goes on running.
    question: Who holds the lock at the end?
    options: {nobody: Nobody, A: Client A, B: Client B}
    hints:
      - Which lines are skipped when the work fails? What else could remove an ephemeral node?
    solution: |
      Client A still holds it. The failure skips the `delete`, and an ephemeral node stays for as long as its session does.
  fix:
    title: Wait, work and release
    text: |
      A waiter returns before its work has run, and it can miss the release. A holder whose work fails keeps the lock.

      Rewrite {{`runLocked`. If the work throws an exception, let it reach the caller.|`order` and `try_lock`. Leave `work` as it is.}}
    task: |
      Rewrite {{`runLocked`. If the work throws an exception, let it reach the caller.|`order` and `try_lock`. Leave `work` as it is.}}
    goal: Run each client's work once, one client at a time, before it answers. Always release the lock, and survive one crash.
    hints:
      - "Write a loop that ends when `create` succeeds. On `NodeExists`, wait on a new {{`CountDownLatch`|`latch()`}} that the watcher opens."
      - Set the watch with `exists` on the lock's node. If that call finds no node, do not wait.
      - "{{Put `work.run()` in a `try` block, and `zk.delete` in its `finally` block.|Delete the node whatever `work` returns.}}"
    solution: |
      Try to create the node. If it exists, call `exists` with a watcher, wait only if the node is still there, and try again.
      Once you hold the lock, do the work, and delete the node whether the work succeeds or fails.
notes:
  begin: Clients A and B each have a web request that needs an order id. The lock is free, because /locks has no child.
  holds: Client A has created the node, so it holds the lock.
  inside: Client A has entered the critical section.
  refused: Client B gets NodeExists, which tells it that another client holds the lock.
  answers-early: Client B lists the children of /locks, and watches that list. Then it answers its web request with "success", although its work has not run.
  works: Client A's work is a database call, which may fail. This time it succeeds.
  leaves: Client A has left the critical section, but it still holds the lock.
  looks: Client A reads the node's version, in order to delete the node.
  release: Client A deletes the node, which releases the lock. Client B's watch fires.
  woken: Client B's watcher starts, and will try for the lock again.
  retry: Client B has created the node, so it holds the lock now.
  second-inside: Client B is only now doing its work.
  calm-end: The two clients were never inside together. But client B answered "success" before it had done anything.
  about-to-watch: Client B knows that the lock is taken. It has not set its watch yet.
  unheard: Client A has released the lock. Nobody was watching, so the server sent no event.
  asleep: Client B gets an empty list, ignores it and waits. The change that it is waiting for has already happened.
  throws: Client A's work fails.
  never-released: Client A has skipped the delete. Its session is alive, so the node stays and client B is never woken.
  made-unknown: The server created the node, but the reply was lost. Client A sees only ConnectionLoss.
  waits-on-itself: Client A takes every error to mean that another client holds the lock. It is now waiting for its own node.
  all-blocked: Client B waits too. Nobody is working, and nobody will delete the node.
  recognised: Client A sees that its own session owns the node, so it holds the lock after all.
  no-node: The parent /locks is missing, as on a new server. Client A takes NoNode to mean that the lock is taken.
  nothing-done: Setting the watches failed too. Both clients have answered "success", and no work will ever run.
  slow: Client A has finished its work, but has not released the lock yet.
  by-hand: An operator thinks that the lock is stuck, and deletes its node.
  wrong-node: Client A has deleted client B's node, which had the same name as its own.
  two-holders: Client A has restarted and found the lock free. It is now inside together with client B.
  same-moment: Client A has again released the lock just after client B's create failed.
  sees-free: Client B's exists call finds no node, so client B does not wait.
  safe: Client B holds the lock. It will answer only when its work is done.
traces:
  calm: Two clients take turns
  taught: A lost wake-up
  work-fails: The work fails
  lost-reply: A reply is lost
  foreign-unlock: Releasing another client's lock
  no-parent: The parent is missing
  corrected: The release is noticed
  own-node: Recognising your own node
labels:
  own-node: Also safe after a lost reply
  truthful: Each client works once, and then answers
  served: Every running client gets the lock
  released: The lock is released
  twice: A client ran its work more than once.
  answered-early: A client answered its web request before its work was done.
  hid-failure: A client's work failed, but the exception did not reach the caller, which answered "success".
  unserved: A client is still running, but it never did its work.
  no-session: A client's session has ended, although the rest of its service still needs it.
  left-behind: Nobody is working any more, but a client still has a lock node.
  requests: The web requests
  answered: Answered
  work: Its work
  working: running
  ran: has run
  not-yet: not yet
  "yes": "yes"
  too-early: too early
  order id: order id
  success: success
  error: error
remember:
  - Only one client can create a given path, so a node can be a lock. Make it ephemeral, so that a holder's crash releases it.
  - Look at the result of the call that sets your watch. What you are waiting for may have happened already.
  - Make the caller wait until it holds the lock, and release the lock in `finally`.
