title: A watch that stays
summary: Use addWatch to set a watch that fires again and again, and learn what it does not promise.
stages:
  watch:
    title: Setting it once
    text: |
      `{{addWatch|add_watch}}` sets a **persistent watch**. Firing does not use it up, so you set it only once.

      Client A reads `/w`, adds the watch, and reads again after each change.
  slow:
    title: A slow reader
    text: |
      Client B has written `v1`, `v2` and `v3`, and three events are waiting for client A. Its watcher reads once for each.
    question: What do the three reads return?
    options:
      v1-v2-v3: v1, v2, v3
      v3-v3-v3: v3, v3, v3
      v1-v1-v1: v1, v1, v1
    hints:
      - An event has a type and a path, but no data.
    solution: |
      `v3` three times. Client A gets every event, but a read always returns the present value.
  offline:
    title: Changes while disconnected
    text: |
      Client B has written three times while client A was disconnected. Now client A reconnects, before its session has
      expired.
    question: How many events about /w does client A get?
    options:
      3: Three
      1: One
      0: None
    hints:
      - The server keeps no events for a disconnected client. It looks for missed changes only when a one-time watch is set again.
    solution: |
      None. The watch is in place again, but nothing reports what happened meanwhile. A one-time watch would have fired
      here. With a persistent watch, read again whenever you reconnect.
  gap:
    title: Missing the last write
    text: |
      This code can miss a write although nothing fails. Look at the order of its first two calls. You choose who moves.
    goal: Without a fault, let client B write v3, and leave client A watching with an older value and no event about it.
    hints:
      - Reading and watching are two separate calls here. What can happen between them?
      - A write after the watch is set would send an event. So client B must have made all three writes by then.
    solution: |
      1. Run client A once. It reads `v0`.
      2. Run client B three times. It writes `v1`, `v2` and `v3`.
      3. Run client A once. It adds the watch, too late for those writes.
  careful:
    title: Watch first, then read
    text: |
      The earlier code missed writes before its watch was set, and while it was disconnected. One rule fixes both. Each
      time you are connected, add the watch and **then** read.

      A change before the read is part of what you read. A change after it sends an event.
  modes:
    title: Two modes
    text: |
      The mode `PERSISTENT_RECURSIVE` sets a **recursive watch**, which also covers everything under the path.

      Client A watches `/w` in the mode `PERSISTENT`, and client B in the recursive mode. The table records the events
      that each gets as client C changes the tree.
notes:
  begin: Client A will follow the value of /w while client B changes it.
  read-first: Client A has read v0, and is not watching yet.
  added: Client A has added the watch. This call reads nothing.
  stays: Client B has written v1. The watch has fired, and it is still there.
  plain-read: Client A has read v1. It did not need to set another watch.
  every-write: Client A has had three events for three writes, all from one watch.
  children: Client B has added a child. The same watch also reports changes to the list of children.
  three-events: Client A has been sent three events, and has handled none of them yet.
  first-read: Client A has handled the event for v1, but the node already holds v3.
  same-thrice: Client A has read v3 three times. A watch does not keep earlier values.
  missed: Client B has written three times while client A was disconnected.
  no-catch-up: Client A is connected and watching again, but it still has v0.
  in-the-gap: Client B has written three times, and there was no watch to fire.
  slipped: Client A is watching now, but it keeps v0 until somebody writes again.
  connected: Client A's default watcher has been told SyncConnected.
  watch-first: Client A has added the watch and then read, so no write can fall between the two unseen.
  away: Client A has been disconnected. Its session goes on.
  back: Client A gets no event about those writes. But it is told SyncConnected, so it will read again.
  caught-up: Client A has read v3. Adding the same watcher a second time did no harm.
  on-nothing: Clients A and B are both watching /w, although it does not exist yet.
  alike: Client C has created /w and set its data. For /w itself, the two modes send the same events.
  differ: Client A is told that the children of /w changed. Client B is told which node was created.
  child-data: Only client B is told that the data of /w/c changed.
  deep: Only client B is told about the grandchild /w/c/g.
  child-deleted: Client A is again told that the children changed. Client B is told which node was deleted.
  deleted: Both clients are told that /w was deleted.
  survived: Both watches have outlived the node, and report that it was created again.
traces:
  follow: An event for every write
  slow: A slow reader
  offline: Changes while disconnected
  gap: Writes between the read and the watch
  careful: Reading again after a reconnect
  modes: The two modes
labels:
  follow: Read first
  careful: Watch first
  modes: Two modes
  values: The value of /w
  truth: ZooKeeper has
  read: Client A has read
  count: Events for client A
  table: Events from a watch on /w
  the children changed: the children changed
remember:
  - A persistent watch fires for every change while you are connected, and it survives a delete. It needs ZooKeeper 3.6 or later.
  - Changes made while you were disconnected are **not** reported. Watch first, then read, and read again after every reconnect.
  - Use one kind of watch on a path. On ZooKeeper 3.8.0, a later read with a watch can silently end a persistent one. The playground follows 3.9, which fixes that.
