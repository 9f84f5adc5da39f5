title: A watch fires once
summary: Be told when a node changes, and see what slips through between one watch and the next.
stages:
  watch:
    title: Ask to be told
    text: |
      A wants to follow the value of `/c`. Rather than ask again and again, it leaves a **watch** when it reads.

      At the next change the server sends A an **event**, and A's **watcher** function runs on a thread of its own, the
      event thread.

      That uses the watch up, which is why it is called **one-shot**. So the watcher reads again, which leaves a new one.
  guess:
    title: Three quick writes
    text: |
      A has read `v0` and is watching. This time B is faster, and writes `v1`, `v2` and `v3` before A's watcher runs.
    question: How many events does A get?
    options:
      3: Three, one for each write
      1: One
      0: None at all
    hints:
      - What is left of the watch after the first write?
    solution: |
      One. The first write uses the watch up, and the other two find none. A then reads `v3`. It skips values, but still
      ends up with the latest.
  break:
    title: Break the chain
    text: |
      Each read leaves the watch that leads to the next read. If one read leaves none, the chain ends in silence.

      B's last two steps delete `/c` and create it again. You choose who moves, with the buttons on each client's card.
    goal: Let everyone finish, with A still believing an old value.
    hints:
      - A read that fails leaves no watch.
      - Step B until `/c` is deleted. Let A read at that moment, and only then let B create it again.
    solution: |
      A reads while `/c` is missing. It gets `NoNode` and no watch, so it never hears of `v4`.
  fix:
    title: Always leave a watch
    text: |
      Change `reader` so that it survives the delete. Keep adding what it reads to `state.seen`, and leave B as it is.
      (`state` holds the variables that a client's two threads share.)

      There is a second hole. Both threads call `read`, so the watcher can overtake the first read. That has a run under
      **Runs to watch**.
    goal: In any order of steps, the last value that A reads is the last one written.
    hints:
      - "`zk.exists` leaves a watch even when the node is missing."
      - The node may come back between your `get_data` and your `exists`. Then no event will come, so read it again.
      - Leave all reading to the event thread. Move `read` and `on_event` out of `reader`, and write `client("A", reader, watcher=on_event)`. The first connection is then an event too, and `event.zk` is the handle.
    solution: |
      On `NoNode`, call `exists` with the same watcher. If the node is there after all, go round again. Read only in the
      watcher, whose calls run one at a time: on connecting, and on each change. Both have the state `SyncConnected`.
notes:
  begin: A will follow the value of /c while B changes it.
  set: The line from A to /c is the watch. The server now owes A one event.
  fired: The watch has fired and is gone. Right now nobody is watching /c.
  no-data: The event does not hold the new value. A has to fetch it.
  again: One call does both jobs. It reads v1 and leaves the next watch.
  calm-end: A saw every value, but only because B waited for it each time.
  used-up: The first write has used the watch up.
  unwatched: Two more writes, and no watch for them to fire.
  skipped: One event, then version 3. A never saw v1 or v2.
  false-alarm: Nothing changed. Watchers also hear about the connection, and this one never checks the event's type.
  meanwhile: B has written twice while A was away. Disconnected did not use A's watch up.
  caught-up: On reconnecting, A's library hands the watch in again. The server sees that /c has changed, and fires it once.
  deleted: A delete fires the watch too.
  no-watch: The read failed, so there is no new watch. The chain has ended.
  deaf: /c is back and holds v4. A is connected and healthy, and will never know.
  in-hand: The reply, v3, has reached A, and the watch is set. A's application thread has yet to run its next line.
  overtaken: B has replaced /c, and the watcher has read v4 on the other thread.
  old-on-new: Only now does the first read store v3, on top of v4. No further event will put that right.
  one-thread: A's first read runs in the watcher too, on hearing that it is connected.
  fall-back: Unlike getData, exists can watch a node that is not there.
  created: This time A is told.
  recovered: A has the latest value, and a watch for the next.
traces:
  calm: One write at a time
  skip: Values are skipped
  offline: A false alarm, and a change while cut off
  overtaken: The watcher overtakes the first read
  taught: Deaf after a delete
  corrected: The same delete, survived
labels:
  current: A ends with the latest value
  honest: A has only values that were written
  rewritten: B makes all its changes
  never-read: A has put nothing in state.seen.
  out-of-date: /c has moved on, and nothing will ever tell A.
  invented: A has a value that B has not written yet.
  writes-missing: B must end by deleting /c and creating it again with v4.
  values: The value of /c
  truth: ZooKeeper has
  read: A has read
  no node: no node
  it changed: it changed
  error logged: error logged
remember:
  - A watch fires **once**, and its event carries no data. It means "read again".
  - You can rely on reaching the latest value, but not on seeing every value.
  - A failed `getData` leaves no watch. On `NoNode`, watch with `exists`.
  - Watchers also hear about the connection. Check the event's type and state.
  - A watcher can run before the call that set it has returned. Read on one thread, or under one lock.
java:
  - zk.getData("/c", watcher, stat)
  - zk.exists("/c", watcher)
  - event.getType() != EventType.None
  - event.getState() == KeeperState.SyncConnected
