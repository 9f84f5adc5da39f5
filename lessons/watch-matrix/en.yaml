title: Which watch hears what
summary: Three ways to watch, eight types of event, and the changes that nobody is told about.
stages:
  missing:
    title: Watching a node that is not there
    text: |
      Three calls can leave a watch, and each listens for something different. Try three guesses before you see the
      whole table.

      A has called `get_data` on `/x`, with a watcher, and got `NoNode`. Now B creates `/x`.
    question: What is A told?
    options:
      NodeCreated: NodeCreated
      nothing: Nothing
      NodeDataChanged: NodeDataChanged
    hints:
      - Look for a line from A to `/x` in the picture.
    solution: |
      Nothing. A call that fails leaves no watch. To wait for a node, use `exists`.
  new-child:
    title: A new child
    text: |
      A has also listed the children of `/g`, with a watcher. Now B creates `/g/b`.
    question: Which path does A's event name?
    options:
      /g: /g, the parent
      /g/b: /g/b, the new child
      nothing: There is no event
    hints:
      - An event from a one-shot watch names the node that the watch was on.
    solution: |
      Only `/g`. To learn which child came or went, list again and compare with the last list.
  child-data:
    title: A child's data changes
    text: |
      A is watching the children of `/g` again. A popular tutorial says that `NodeChildrenChanged` also fires when a
      child's data changes.

      Put that to the test. B is about to set the data of `/g/a`.
    question: What is A told?
    options:
      NodeChildrenChanged: NodeChildrenChanged, as the tutorial says
      NodeDataChanged: NodeDataChanged
      nothing: Nothing
    hints:
      - A watch covers what its read returned. Would `get_children` give a different answer now?
    solution: |
      Nothing, so the tutorial is wrong. Only creating or deleting a direct child fires `NodeChildrenChanged`.
  matrix:
    title: The whole table
    text: |
      A, B and C each keep a watch on `/p`. A sets it with `exists`, B with `get_data` and C with `get_children`.

      D makes eight changes. The table fills in from the events that really arrive.
  types:
    title: Every type of event
    text: |
      An event has a **type**, which says what happened, and a **state**, which is about the connection.

      Most tutorials list five types. Here one watcher collects eight.
notes:
  no-watch: The read failed, and no line leads from A to /x.
  silence: /x is there now, and A has heard nothing.
  parent-only: The event names /g. It does not say which child, or whether it came or went.
  compare: Only a new list shows that b has joined a.
  armed: A's watch on the children of /g is in place.
  not-a-child-event: The list of names is the same, so the watch has not fired.
  only-exists: /p is missing, so only exists has left a watch.
  created: Only A hears that /p was created.
  all-three: Now all three are watching.
  data: On a node that exists, exists and getData leave the same kind of watch.
  child: A new child concerns only getChildren.
  too-deep: A child's data and a grandchild concern none of the three.
  deleted: Deleting /p is the one change that all three hear.
  none: The type None means that the event is about the connection, not a node.
  one-watch: To keep this short, A uses a watch that stays after it fires.
  four-types: Those are the four types that concern nodes.
  removed: A watcher is also told when its watch is taken back. The library makes this event itself.
  all-eight: There is one such type each for persistent, data and child watches, which makes eight.
traces:
  missing: A missing node
  new-child: A new child
  surprises: A child's data
  matrix: Three watches, eight changes
  types: Eight types of event
labels:
  surprises: Guesses
  matrix: Watches
  types: Events
  by-watch: What a watch on /p hears
  heard: What A hears
  by-type: Types that the watcher has had
  cause: Caused by
  the connection: the connection
  add or remove: add or remove a child
  deeper: set a child, or go deeper
  no watch: no watch
  no event: no event
remember:
  - "`exists` and `getData` watch the node itself. `getChildren` watches its list of names. All three hear its deletion."
  - Of the three, only `exists` can watch a node that is not there.
  - "`NodeChildrenChanged` names the parent, and ignores children's data and grandchildren."
java:
  - zk.exists("/p", watcher)
  - zk.getData("/p", watcher, stat)
  - zk.getChildren("/p", watcher)
  - switch (event.getType()) { … }
  - zk.removeAllWatches("/p", WatcherType.Any, false)
