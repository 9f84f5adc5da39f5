title: Watching a whole branch
summary: One watch covers a subtree, but its events are not the ones that you are used to.
stages:
  watch:
    title: One watch for everything below
    text: |
      A **recursive** watch covers a node and all that is under it, and stays after it fires.

      A wants a copy of the children of `/w`. Its code follows a well-known example. It lists again when the children
      change, and reads when data changes.

      Start with the simplest test, a change to `/w` itself.
  guess:
    title: A new child
    text: |
      So far, so good. Next B creates `/w/c`, and A's watcher is ready for `NODE_CHILDREN_CHANGED`.
    question: What does a recursive watch send?
    options:
      NodeChildrenChanged: NodeChildrenChanged for /w
      NodeCreated: NodeCreated for /w/c
      NodeCreated-NodeChildrenChanged: Both
    hints:
      - The child is itself inside the watched branch.
    solution: |
      Only `NodeCreated`, with the child's path. A recursive watch never sends `NodeChildrenChanged`, so that branch of
      the watcher is dead code.

      If the session also has a `getChildren` watch there, the 3.8.0 client hands that watch's event to the recursive
      watcher too. The 3.9 client does not.
  break:
    title: Whose data is that?
    text: |
      The other branch does run. Look closely at which path it reads.
    goal: Make A store the parent's data under a child's path.
    hints:
      - Step A twice, so that it is watching. Then let B change a child's data.
      - Press **Event** on A's card until it has handled everything.
    solution: |
      When B sets `/w/c`, the event names `/w/c`. But the watcher reads `/w`, the path that it watched.
  fix:
    title: Follow the event's path
    text: |
      Make `state.copy` map each child's path to its data. Leave B as it is.

      Besides the two bugs that you have seen, the recipe misses changes made before its watch is set, and while it is
      cut off. Each has a run under **Runs to watch**.

      A long cut ends the session, and the watch with it. If that happens to B, it need not finish its changes.
    goal: End with a true copy of the children, in any order of steps and with one cut, however long.
    hints:
      - On any node event, read `event.path`. `NoNode` means that it should leave the copy.
      - Add the watch first, and only then list and read the children. Do that again on `SYNC_CONNECTED`.
      - Any call may give `ConnectionLoss`, so check `.err`. With `client("A", mirror, watcher=on_event)`, the first connection is an event too, and one thread can do it all.
      - On `EXPIRED`, call `connect(on_event)`. It makes a new handle, which will hear `SyncConnected` in its turn. Use `event.zk`, the handle that an event came from.
    solution: |
      On connecting or reconnecting, add the watch and then read every child. On a node event, read the path that it
      names. After `Expired`, start again with a new handle. For a deeper tree, read the children's children in the same way.
notes:
  begin: The table sets A's copy beside the truth.
  listed: A knows that there is one child, a.
  recursive: This one watch covers /w, its children, their children and so on.
  works: A change to /w itself comes out right. So does the recipe work?
  created: The event is NodeCreated, and it names the child.
  ignored: The watcher has no branch for that. /w/c is missing from the copy.
  child-event: The event says that /w/c changed.
  wrong-data: A read /w instead. It now believes that the child holds w2.
  never-listed: NodeDeleted was ignored too. A never listed again, and still has /w/a.
  unwatched: All of B's changes fell between A's list and its watch.
  too-late: No event will come. Even a perfect watcher could not mend this copy.
  no-catch-up: The watch is back, but nothing reports what changed meanwhile.
  watch-first: The watch comes first, so nothing can slip in after the list.
  added: NodeCreated led A to read the new child.
  own-data: A read the path that the event named.
  removed: NoNode takes /w/a out of the copy.
  back: A cannot know what it missed, so it will load everything again.
  too-long: This cut has outlasted A's session. The handle is finished, and its watch is gone.
  new-session: A makes a new handle, and will start as it did the first time.
  rebuilt: The copy is true again.
traces:
  calm: A change to the parent
  new-child: A new child is ignored
  taught: The wrong node is read
  stale-list: The list is never refreshed
  gap: Changes before the watch
  offline: Changes while cut off
  corrected: Every change is followed
  reconnect: A cut, survived
  expired: An expiry, survived
labels:
  same-names: The copy ends with the right children
  same-data: The copy ends with their data
  own-data: A child has only its own data
  changed: B makes all its changes
  names-differ: The paths in state.copy are not the children of /w.
  data-differs: state.copy lacks the latest data of a child.
  parents-data: A has stored the data of /w under a child's path.
  invented: A has a value that B has not written yet.
  changes-missing: B must set /w, create and set /w/c, and delete /w/a.
  compare: A's copy beside the truth
  truth: ZooKeeper has
  copy: A has
  no node: no node
  missing: missing
  name only: name only
remember:
  - A recursive watch sends `NodeCreated`, `NodeDeleted` and `NodeDataChanged`, and **never** `NodeChildrenChanged`.
  - Read the event's path, not the path that you watched.
  - Watch before you read, and read everything again after a reconnect. After `Expired`, that takes a new handle.
java:
  - zk.addWatch("/w", watcher, AddWatchMode.PERSISTENT_RECURSIVE)
  - zk.getChildren("/w", false)
  - zk.getData(event.getPath(), false, stat)
