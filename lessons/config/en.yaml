title: A configuration centre
summary: Change a setting in one place, and every running copy of your application follows.
stages:
  watch:
    title: Changing one setting
    text: |
      A **configuration centre** keeps settings in one place for many clients. Here the setting is a colour in a node.

      Each client keeps its own copy, called a **cache**, and reads again when its watch fires. The operator's client,
      Ops, changes the colour twice.
  away:
    title: A client reconnects
    text: |
      Client C was disconnected while the colour went from blue to green and then to red. Now it reconnects, before its
      session has expired.
    question: Which colours does client C use from now on?
    options:
      blue: It stays on blue
      blue-red: It changes to red
      blue-green-red: It changes to green, then red
    hints:
      - Client C's watch has not fired yet, and its library sets the watch again when it reconnects.
    solution: |
      It changes straight to red. The server sees that the node has changed, and fires the watch once. Client C then reads
      the present value. So store the whole setting, and never a step such as "add one".
  split:
    title: Three colours at once
    text: |
      A write returns without waiting for the clients that watch the node. Until a client reads again, its cache is
      **stale**: it holds an old value.
    goal: Make clients A, B and C use three different colours at once, with only the two writes that client Ops makes.
    hints:
      - A client changes colour only when you run it or handle its event.
      - Let client A read blue, and leave it there. Let client B read after the first write, and client C after the second.
    solution: |
      1. Run client A and client B once each. Both read blue.
      2. Run client Ops once, and handle client B's event (two steps). Client B reads green.
      3. Run client Ops again, and then run client C. It reads red.

      Client A has not handled its event yet, so it still uses blue. No fault was needed.
  overtaken:
    title: Two threads read
    text: |
      The main thread makes the first read, and the event thread makes the others. So an older value can arrive after a
      newer one.

      The code compares **`mzxid`**, the zxid of the write that set the data. It uses a value only if that number has risen.
  review-1:
    title: "Review: the same value"
    text: |
      Client A has read blue and is watching. Now client Ops writes blue again.
    question: Which event does client A get?
    options:
      nothing: No event
      NodeCreated: NodeCreated
      NodeDataChanged: NodeDataChanged
    hints:
      - Does a node's version rise when the same bytes are written?
    solution: |
      `NodeDataChanged`. ZooKeeper does not compare the old data with the new. Every write fires the watch.
  review-2:
    title: "Review: delete and create"
    text: |
      Client A is watching. Before its watcher gets to run, client Ops deletes the node and creates it again with green.
    question: Which events does client A get?
    options:
      NodeDeleted: NodeDeleted
      NodeDeleted-NodeCreated: NodeDeleted, NodeCreated
      NodeDataChanged: NodeDataChanged
    hints:
      - How many changes can one watch report?
    solution: |
      Only `NodeDeleted`, which uses the watch up. By the time the watcher runs, the node is back. So an event tells you
      what once happened, and only a new read tells you what is true now.
  review-3:
    title: "Review: a long disconnection"
    text: |
      Client C read blue, and was then disconnected for 12 seconds. Its session timeout is 10 seconds. Client Ops has
      written green, and now client C's network comes back.
    question: Which colour does client C use?
    options:
      blue-green: It changes to green
      blue: It stays on blue
    hints:
      - A watch belongs to a session. What has happened to this one?
    solution: |
      It stays on blue. The session has expired, and its watches have gone with it. The watcher is told `Expired`, which
      this code ignores. To go on, an application must make a new handle and read again with a watch.
notes:
  begin: The node /config/colour holds the setting. Clients A, B and C are three copies of one application.
  loaded: Client A has started. One call gave it the colour and set a watch.
  all-watching: All three clients use blue, and all three are watching.
  one-write: Client Ops has written green, and each client has been sent an event. None of them uses green yet.
  not-at-once: Client A has read again. For a moment it uses green while clients B and C use blue.
  all-green: All three clients use green, and are watching again.
  second-write: Client Ops has written red. It does not need to know how many clients there are.
  all-red: All three clients use red, and none of them had to restart.
  left-behind: Client C still uses blue, the last value that it read.
  straight-to-red: Client C has caught up, and it never saw green.
  three-ways: The three clients use three colours, although nothing has failed.
  starting: Client A is about to make its first read, on its main thread.
  asked: Client A has sent its request.
  in-hand: Client A has been sent blue, and the watch is set. Its main thread is slow, and has not used the value yet.
  fired: Client Ops has written green, and the watch has fired.
  overtaken: Client A's event thread has read green and used it.
  dropped: Client A's main thread goes on with blue. That value has a lower mzxid, so the code drops it and keeps green.
  same-value: Client Ops has written the same bytes, and the watch has fired.
  deleted: Client Ops has deleted the node, and the watch has fired.
  created-unseen: Client Ops has created the node again. There was no watch left to fire.
  too-long: Client C last read blue, and the node now holds green.
  no-watch: Client C is told that its session has expired. It gets no event about the node.
traces:
  recipe: Two changes reach everyone
  away: A client reconnects
  split: Three colours at once
  overtaken: The watcher overtakes the first read
  same-value: The same value is written
  replaced: The node is deleted and created
  expired: A long disconnection
labels:
  agreed: Every client with a session ends with the latest setting
  behind: A client ended with an old colour, although it still has its session.
  in-use: The colours that each client has used
remember:
  - Put the setting in a node. Each client reads it with a watch, and again after each event.
  - Clients change at different moments, so the old and the new value must be able to work side by side.
  - A client may skip values. Store the whole setting, and keep values that belong together in one node.
  - If two threads read, keep the value with the higher `mzxid`.
  - A watch survives a reconnect, but not the expiry of its session.
practice: |
  Open `bin/zkCli.sh` in two windows, and type what follows `1>` in the first and `2>` in the second.

  ```zkcli
  1> create /colour blue
  Created /colour
  2> get -w /colour
  blue
  1> set /colour green
  1> set /colour red
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDataChanged path:/colour
  2> get -w /colour
  red
  ```

  The option `-w` sets a watch. Two writes gave one event, because the first write used the watch up.
