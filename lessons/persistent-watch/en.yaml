title: A watch that stays
summary: addWatch fires again and again, but not for what happened while you were away.
stages:
  watch:
    title: Set it once
    text: |
      Since ZooKeeper 3.6, `add_watch` sets a **persistent** watch. Firing does not use it up, so there is no moment
      without one.

      A reads `/w`, adds the watch, and reads again on each change.
  slow:
    title: A slow reader
    text: |
      B has written `v1`, `v2` and `v3`, and three events are waiting for A. Its watcher reads once for each.
    question: What do the three reads give?
    options:
      v1-v2-v3: v1, v2, v3
      v3-v3-v3: v3, v3, v3
      v1-v1-v1: v1, v1, v1
    hints:
      - An event has a type and a path, and no data.
    solution: |
      `v3` three times. You get every event, but a read only ever gives the present value.
  offline:
    title: Changes while away
    text: |
      A is cut off, and B has written three times. Now A's network comes back, well within its session's timeout.

      A one-shot watch would fire at this point.
    question: How many events about /w does A get?
    options:
      3: Three
      1: One
      0: None at all
    hints:
      - The server keeps no events for a client that is away. It can only compare when a watch is handed in again, and it does that for one-shot watches alone.
    solution: |
      None. The watch is back in place, but what happened meanwhile is never reported. Read again whenever you
      reconnect.
  gap:
    title: Slip a write past it
    text: |
      This recipe can miss a write with no fault at all. Look at the order of its first two calls.
    goal: Without a fault, leave A watching, holding an old value, and with no event for it.
    hints:
      - Reading and watching are two calls here. What can happen between them?
    solution: |
      Step A, then B, then A. The write comes after the read and before the watch.
  careful:
    title: Watch first, then read
    text: |
      One rule closes both holes. Each time you are connected, add the watch and **then** read.

      A change before the read is in what you read. A change after it sends an event.
  modes:
    title: Two modes
    text: |
      `add_watch` has a second mode, `PERSISTENT_RECURSIVE`, which covers everything under the path.

      A uses the plain mode on `/w`, and B the recursive one. C builds a branch and takes it down again, and the table
      records who hears what.
notes:
  added: This is a call of its own. It reads nothing.
  stays: The watch has fired, and its line is still there.
  plain-read: So the watcher needs only a plain read.
  every-write: Three writes, three events, and one watch.
  children: The same watch also covers the list of children.
  three-events: No event was lost, though A has handled none yet.
  first-read: This event came from writing v1, but v1 is long gone.
  same-thrice: A watch is not a history of values.
  missed: Three writes, while the server had no connection to send events on.
  no-catch-up: A is connected and watching, and still believes v0.
  read-first: A has read v0, and is not watching yet.
  slipped: The watch came too late for v1. A stays wrong until some later write.
  watch-first: The watch was in place before the read, so there is no gap.
  back: No event tells of B's writes. But SyncConnected is reason enough to read.
  caught-up: A has caught up. Adding the same watcher again did no harm.
  on-nothing: Either mode can watch a path that does not exist.
  alike: For /w itself the two modes are alike.
  differ: A hears that the children of /w changed. B hears which node was created.
  deep: Only B hears about a child's data, or anything deeper.
  survived: Both watches outlived the node. B never got NodeChildrenChanged.
traces:
  follow: An event for every write
  slow: Three events, one value
  offline: Nothing after a reconnect
  gap: A write between read and watch
  careful: Reading again on reconnecting
  modes: Plain against recursive
labels:
  follow: Read first
  careful: Watch first
  modes: Two modes
  values: The value of /w
  truth: ZooKeeper has
  read: A has read
  count: Events for A
  table: What a watch on /w hears
  the children changed: the children changed
remember:
  - A persistent watch fires for every change while you are connected, and survives a delete.
  - Changes made while you were disconnected are **not** reported. Watch first, then read, and read again on every reconnect.
  - Keep to one kind of watch on a path. On ZooKeeper 3.8.0, a later read with a watch can quietly end a persistent one. That is fixed in 3.9, which the simulator follows.
java:
  - zk.addWatch("/w", watcher, AddWatchMode.PERSISTENT)
  - zk.addWatch("/w", watcher, AddWatchMode.PERSISTENT_RECURSIVE)
  - zk.getData("/w", false, stat)
