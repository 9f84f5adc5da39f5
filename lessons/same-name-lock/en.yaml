title: The same-name lock
summary: Whoever creates the node holds the lock. The hard part is what everyone else does.
stages:
  watch:
    title: First to create it wins
    text: |
      A and B each serve a web request that needs an order id. Only one at a time may be in that piece of work, the
      **critical section**, between `enter` and `leave`.

      Both try to create the same ephemeral node. The winner works, and then deletes it. The loser watches `/locks`, and
      tries again when it changes.

      This is how a popular tutorial writes it. Notice when each request is answered.
  break:
    title: Sleep through the release
    text: |
      The loser makes two calls. One finds the lock taken, and the next sets a watch.

      A watch tells only of changes that come after it was set.
    goal: Leave a client waiting on its watch while the lock is free, with no event on its way.
    hints:
      - Let A take the lock. Step B just once, so that its `create` fails.
      - Now let A finish and delete the node. Only then step B again.
    solution: |
      A releases between B's two calls. B's list is empty, but B never looks at it, and waits for a change that is
      already over. This is a **lost wake-up**.
  fix:
    title: Look, wait, let go
    text: |
      The recipe also keeps the lock for ever if the work fails, or if the reply to its `create` is lost.
      Each has a run under **Runs to watch**.

      Rewrite `order` and `try_lock`. Leave `work` as it is.
    goal: Run each request's work before answering it, and leave no node, even with one crash or lost reply.
    hints:
      - Wait at a `latch()` in a loop, in place of retrying inside the watcher. Release whatever `work` returns.
      - Watch the lock node itself, with `exists`. If that finds no node, do not wait.
      - After `ConnectionLoss` the node may be yours. Compare its `stat.ephemeral_owner` with `zk.session_id`.
      - Any other call can give `ConnectionLoss` too. Repeat a read. Before you repeat a delete, check that the node is still yours.
    solution: |
      Create the node. If that fails, look at it and watch it in one call. If it is yours, go in; if it is gone, try
      again; otherwise wait. Whatever the work does, delete the node afterwards, but only while it is yours.
notes:
  begin: The lock is free, since /locks has no child.
  holds: A's create succeeded, so A holds the lock.
  refused: The name is taken. That is how B learns that someone else holds the lock.
  answers-early: B has left a watch and answered "success". But it did not wait, and its work has not run.
  release: Deleting the node releases the lock, and fires B's watch.
  retry: B's watcher has tried again, and now B holds the lock.
  calm-end: The two never overlapped. But B's caller was told of success before there was any.
  about-to-watch: B knows that the lock is taken, and has no watch yet.
  unheard: The lock is free. Nobody was watching, so no event was sent.
  asleep: B ignores the empty list and waits. Only some later request can wake it.
  throws: The work fails. In Java that is an exception, and it skips the unlock.
  never-released: A is alive, so its node stays. The lock is held until A's session ends.
  made-unknown: The node was made, but the reply was lost. A saw only ConnectionLoss.
  waits-on-itself: A takes any error to mean that someone else has the lock. It is waiting for its own node.
  all-blocked: Nobody is working, and nobody will ever delete that node.
  recognised: A has found its own session id on the node, so it holds the lock after all.
  no-node: /locks is missing, as on a new server. A takes NoNode to mean that the lock is held.
  nothing-done: The watches failed too. Both have answered "success", and no work will ever run.
  slow: A has finished its work, but is slow to unlock.
  by-hand: An operator thinks that the lock is stuck, and deletes it.
  wrong-node: A has deleted B's node. The name was the same, and so was the version.
  two-holders: The lock looked free, so the next request has walked in beside B.
  same-moment: Once again, A has released just after B's create failed.
  sees-free: This call both watches and looks. It finds no node, so B does not wait.
  safe: B holds the lock, and will answer only when its work is done.
traces:
  calm: An answer before the work
  taught: A lost wake-up
  work-fails: The work fails
  lost-reply: Waiting for its own node
  foreign-unlock: Releasing someone else's lock
  no-parent: No /locks
  corrected: The same release, noticed
  own-node: A lost reply, survived
labels:
  work-first: Lock, work, then answer
  no-lock: A client is working, but has no node under /locks.
  served: Every live client is served
  released: No node is left behind
  answered-early: A client has answered its request without doing the work.
  unserved: A client ended without ever getting the lock.
  left-behind: Everyone has finished, but the lock node is still there.
  requests: The requests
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
  - Only `NodeExists` means that the lock is taken. After `ConnectionLoss`, see whose node it is.
  - Use the answer of the call that sets your watch. What you are waiting for may have happened already.
  - Make the caller wait for the lock. Release it in `finally`, and only if it is still yours.
java:
  - zk.create("/locks/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - Stat stat = zk.exists(lock, watcher)
  - stat.getEphemeralOwner() == zk.getSessionId()
  - try { work(); } finally { zk.delete(lock, -1); }
