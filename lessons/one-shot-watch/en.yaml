title: A watch fires once
summary: Ask ZooKeeper to tell you when a node changes, and keep following the node afterwards.
stages:
  watch:
    title: Watching a node
    text: |
      Client A wants the latest value of `/c`, so it sets a watch when it reads. At the next change the watch
      **fires**: the server sends an event.

      That uses the watch up, so it is called a **one-time watch**. The watcher reads again to set a new one.
  guess:
    title: Three quick writes
    text: |
      Client A has read `v0` and is watching `/c`. This time client B writes `v1`, `v2` and `v3` before client A's
      watcher gets to run.
    question: How many events does client A get?
    options:
      3: Three
      1: One
      0: None
    hints:
      - What is left of the watch after the first write?
    solution: |
      One. The first write uses the watch up, so the other two have no watch to fire. Client A then reads `v3`. It skips
      two values, but it still ends with the latest one.
  break:
    title: Losing the watch
    text: |
      If a read sets no watch, client A hears of no more changes. After its three writes, client B deletes `/c` and
      creates it again with `v4`.

      **Run** moves a client's main thread. **Handle** moves its event thread, which runs the watcher.
    goal: Leave client A with v0 for ever, with no watch and no event to come, while /c holds v4.
    hints:
      - Which read would fail? A read that fails sets no watch.
      - Let client A read `v0`. Handle its event only after `/c` is deleted and before it is created again.
    solution: |
      1. Run client A once. It reads `v0`.
      2. Run client B four times. It writes three values and deletes `/c`.
      3. Handle client A's event (two steps). The read fails with `NoNode` and sets no watch.
      4. Run client B once. It creates `/c` again, and client A is not told.
  fix:
    title: Always leave a watch
    text: |
      When `/c` is missing, `{{getData|get_data}}` fails and sets no watch. Change `read` so that client A goes on following `/c`, however often it is deleted.

      {{Pass each value that you read to `listener`, as the code does now.|Add each value to `state.seen`. Both threads call `read`, so also make sure that an older value cannot be added after a newer one.}}
    task: |
      {{Pass each value that you read to `listener`, as the code does now.|Add each value to `state.seen`. Both threads call `read`, so also make sure that an older value cannot be added after a newer one.}}
    goal: In any order of steps, client A ends with the last value that client B wrote. There are no faults.
    hints:
      - "`zk.exists` sets a watch even when the node is missing. That watch fires when the node is created."
      - The node may come back between your `{{getData|get_data}}` and your `exists`. No event will report that, so look at what `exists` returns.
      - '{{Catch `KeeperException.NoNodeException` and call `zk.exists("/c", this)`. If the result is not null, read again.|Leave all reading to the event thread. Move `read` and `on_event` out of `reader`, and write `client("A", reader, watcher=on_event)`. The first connection is then an event too, and `event.zk` is the handle.}}'
    solution: |
      On `NoNode`, call `exists` with the same watcher. If the node is still missing, the watch will report its creation.
      If it is already back, read again. {{Keep `read` synchronized, so that an older value cannot follow a newer one.|Read only in the watcher, whose calls run one at a time.}}
notes:
  begin: Client A will follow the value of /c, which is now the text "v0". Client B will write "v1", "v2" and "v3".
  set: Client A has read v0 and set a watch in the same call. It is a data watch, which is about the node itself.
  fired: Client B has written v1. The watch has fired and is gone, so nobody is watching /c now.
  no-data: Client A's watcher has the event. It says that /c changed, but it does not contain the new value.
  again: Client A reads again. This one call fetches v1 and sets the next watch.
  second: Client B has written v2, and the new watch has fired.
  second-read: Client A has read v2 and is watching again.
  calm-end: Client A has seen every value, because it read again before each new write.
  used-up: Client B's first write has used the watch up.
  unwatched: Client B has written twice more, and there was no watch to fire.
  skipped: Client A got one event and read v3. It never saw v1 or v2.
  false-alarm: Client A's watcher was called although /c has not changed. Watchers also get events about the connection.
  meanwhile: Client B has written twice while client A was disconnected.
  caught-up: Client A has reconnected, and its library has set the watch again. The server sees that /c has changed, and fires it.
  deleted: Client B has deleted /c. A delete fires the watch too.
  event-waiting: Client B has written three times and deleted /c. Client A has not handled its event yet.
  no-watch: Client A's read has failed with NoNode, so it has set no new watch.
  deaf: /c is back and holds v4. Client A is still connected, but it will never be told.
  in-hand: Client A has been sent v3, and the watch is set. Its main thread has not yet run its next line.
  overtaken: Client B has replaced /c, and client A's watcher has read v4 on the event thread.
  old-on-new: Client A's main thread only now stores v3, after v4. No further event will correct that.
  one-thread: Client A's first read also runs in the watcher, when it is told that it is connected.
  fall-back: Client A's read has failed, so it has called exists. That call can watch a missing node.
  created: Client B has created /c again, and this time the watch fires.
  recovered: Client A has the latest value, and a watch for the next change.
traces:
  calm: One write at a time
  stuck: Client A keeps v0 for ever
  skip: Three quick writes
  offline: A change while client A is disconnected
  overtaken: The watcher overtakes the first read
  taught: The watch is lost after a delete
  corrected: The watch survives a delete
labels:
  current: Client A ends with the latest value
  honest: Client A has only values that were written
  rewritten: /c ends as client B left it
  never-read: Client A ended without any value of /c.
  out-of-date: Client A ended with a value that is not the latest, and nothing will tell it so.
  invented: Client A has a value that client B has not written yet.
  writes-missing: At the end, /c is not as client B's changes should have left it.
  values: The value of /c
  truth: ZooKeeper has
  read: Client A has read
  no node: no node
  it changed: it changed
  error logged: error logged
remember:
  - A watch fires **once**, and its event contains no data. Read again to get the value and to set the next watch.
  - You will always reach the latest value, but you may not see every value on the way.
  - A `getData` that fails sets no watch. On `NoNode`, watch with `exists`.
  - A watcher also gets events about the connection. Their type is `None`.
  - A watcher can run before the call that set it has returned. Read on one thread, or in a `synchronized` method.
