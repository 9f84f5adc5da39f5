title: Watching a whole branch
summary: Keep a copy of a node's children up to date with one recursive watch.
stages:
  watch:
    title: One watch, many nodes
    text: |
      The lesson "A watch that stays" introduced `addWatch`. Its **recursive** mode covers a node and everything under it.

      Client A uses it to keep a copy of the children of `/w`. Its watcher lists again when the children change, and
      reads when data changes.
  guess:
    title: A new child
    text: |
      Client A has a recursive watch on `/w`. Now client B creates `/w/c`.
    question: Which event does client A get?
    options:
      NodeChildrenChanged: NodeChildrenChanged for /w
      NodeCreated: NodeCreated for /w/c
      NodeCreated-NodeChildrenChanged: Both of these
    hints:
      - The new child is itself inside the watched branch.
    solution: |
      Only `NodeCreated`, with the child's path. A recursive watch never sends `NodeChildrenChanged`, so the code never
      lists the children again.
  break:
    title: Data under the wrong path
    text: |
      The watcher's other branch, for `NodeDataChanged`, does run. Look at which node it reads, and where it puts the data.

      Client B's code never writes to `/w/a`, but you can do so in the shell.
    goal: Make client A store the data of /w under the path /w/a.
    hints:
      - Which change sends an event that names `/w/a`?
      - Run client A until it is watching. Then set the data of `/w/a` in the shell, and handle client A's event.
    solution: |
      1. Run client A twice, so that it is watching.
      2. In the shell, type `set /w/a hello`.
      3. Handle client A's event (two steps). The event names `/w/a`, but the watcher reads `/w`.
  fix:
    title: Follow the event's path
    text: |
      Change the code so that `{{copy|state.copy}}` maps each child's path to its data. The watcher must read the path
      that the event names.

      The code also lists before it watches, so it misses any change between those two calls.
    goal: In any order of steps, client A ends with a true copy of the children of /w and their data. There are no faults.
    hints:
      - For any event whose type is not `None`, read `{{event.getPath()|event.path}}`. On `NoNode`, remove that path from the copy.
      - Add the watch first. Then list the children, and read each one in the same way.
      - '{{Keep `start` and `process` synchronized, so that an older value cannot overwrite a newer one.|Leave all reading to the event thread. With `client("A", mirror, watcher=on_event)`, the first connection is an event too, and `event.zk` is the handle.}}'
    solution: |
      Write one method that reads a path into the copy, or removes the path on `NoNode`. At the start, add the watch, list
      the children and call that method for each. For each event about a node, call it with the event's path.
  offline:
    title: Changes while disconnected
    text: |
      The code now follows each event's path. While client A was disconnected, client B created `/w/c` and deleted `/w/a`.
      Now client A reconnects, before its session has expired.
    question: Which children are in client A's copy at the end?
    options:
      c: Only /w/c
      a-c: /w/a and /w/c
      a: Only /w/a
    hints:
      - A recursive watch is a persistent watch. What does such a watch report after a reconnect?
    solution: |
      Only `/w/a`, which no longer exists. The watch is in place again, but no event reports what changed while client A
      was disconnected.
  fix-reconnect:
    title: Load again after reconnecting
    text: |
      Change the code so that it loads the children again each time it is connected, and drops those that have gone.

      A long disconnection ends the session and its watch. The code then needs a new handle. Any call, even the first,
      can fail with `ConnectionLoss`.
    goal: Client A ends with a true copy, in any order of steps and with one disconnection of any length.
    hints:
      - '{{Pass `this` to the `ZooKeeper` constructor, and take `load` out of `start`. Every connection, including the first, is then an event with the type `None` and the state `SyncConnected`.|Every connection, including the first, is an event with the type `NONE` and the state `SYNC_CONNECTED`.}}'
      - On that event, empty the copy and load it again. If a call loses the connection, just stop, because another such event will follow.
      - '{{On the state `Expired`, call `start` to make a new handle. Catch its exception too.|On `EXPIRED`, call `connect(on_event)` to make a new handle. Always use `event.zk`, the handle that an event came from.}}'
    solution: |
      Do everything in the default watcher. On `SyncConnected`, add the watch, read every child, and drop those that have
      gone. On `Expired`, make a new handle, which will be told `SyncConnected` in its turn.
notes:
  begin: The table shows client A's copy beside what ZooKeeper has.
  listed: Client A has listed the children. It knows the name /w/a, but has not read its data.
  recursive: Client A has added one watch. It covers /w, its children, their children and so on.
  parent-set: Client B has changed the data of /w itself, and the watch has fired.
  works: Client A has read the new data of /w. This simplest case comes out right.
  created: The event is NodeCreated, and it names the child.
  ignored: Client A's watcher has no code for NodeCreated, so /w/c is missing from the copy.
  child-event: Client B has changed the data of /w/c, and the event names that child.
  wrong-data: Client A has read /w instead, and now believes that /w/c holds w2.
  typed: The data of /w/a has changed, and the event names that child.
  misfiled: Client A has read /w instead, and now believes that /w/a holds w1.
  never-listed: Client A has ignored NodeDeleted too, so /w/a is still in its copy.
  unwatched: Client B has made all its changes between client A's list and its watch.
  too-late: Client A is watching now, but no event will report those changes.
  away: Client B has made all its changes while client A was disconnected.
  no-catch-up: Client A is connected and watching again, but it has been told of no change.
  watch-first: Client A adds the watch first, so it cannot miss a change after the list.
  added: Client A got NodeCreated, and has read the new child.
  own-data: Client A has read the path that the event named.
  removed: Client A's read gave NoNode, so it has removed /w/a from the copy.
  back: Client A cannot know what it has missed, so it loads everything again.
  too-long: Client A's session has expired during the disconnection, and its watch has gone.
  new-session: Client A makes a new handle, and will start as it did the first time.
  rebuilt: Client A's copy is true again.
traces:
  calm: A change to the parent
  new-child: A new child
  taught: The wrong node is read
  misfiled: A change typed in the shell
  stale-list: The children are never listed again
  gap: Changes before the watch
  following: Each event's path is read
  offline: Changes while disconnected
  corrected: Every change is followed
  reconnect: The copy is loaded after a reconnect
  expired: The copy is loaded in a new session
labels:
  following: Follows events
  same-names: The copy ends with the right children
  same-data: The copy ends with their data
  own-data: A child has only its own data
  changed: The children end as client B left them
  names-differ: At the end, the paths in client A's copy are not the children of /w.
  data-differs: At the end, client A's copy lacks the latest data of a child.
  parents-data: Client A has stored the data of /w under a child's path.
  invented: Client A has a value that client B has not written yet.
  changes-missing: At the end, the children of /w are not as client B's changes should have left them.
  compare: Client A's copy
  truth: ZooKeeper has
  copy: Client A has
  no node: no node
  missing: missing
  name only: name only
remember:
  - A recursive watch sends `NodeCreated`, `NodeDeleted` and `NodeDataChanged`, and **never** `NodeChildrenChanged`.
  - Read the event's path, and not the path that you watched.
  - Watch before you read, and read everything again after a reconnect. After `Expired`, make a new handle first.
  - Here `/w` has only children. For a deeper tree, load the children's children too, as Curator's `CuratorCache` does.
