title: Which watch reports what
summary: Compare the three calls that set a watch, and the types of event that they lead to.
stages:
  kinds:
    title: Two kinds of watch
    text: |
      `exists` and `{{getData|get_data}}` set a **data watch**, which is about the node itself.

      `{{getChildren|get_children}}` sets a **child watch**, which is about the node's children. Client A sets both kinds
      on `/g`.
  missing:
    title: A missing node
    text: |
      Client A has called `{{getData|get_data}}` on `/x` with a watcher, and has got `NoNode`. Now client B creates `/x`.
    question: Which event does client A get?
    options:
      NodeCreated: NodeCreated
      nothing: No event
      NodeDataChanged: NodeDataChanged
    hints:
      - Does the picture show a watch on `/x`?
    solution: |
      No event. A call that fails sets no watch. To wait for a node to be created, use `exists`.
  new-child:
    title: A child comes and goes
    text: |
      Client A has a child watch on `/g`, whose only child is `a`. Its watcher lists the children again.

      Client B creates `/g/b`, and deletes it from the shell before that watcher gets to run.
    question: What does the watcher's new list contain?
    options:
      a: Only a
      a-b: Both a and b
      nothing: It is never called
    hints:
      - Which change fires the watch, and when is the list fetched?
    solution: |
      Only `a`. Creating the child fired the watch, but the event does not name the child. By the time client A lists
      again, the child has gone, so client A never learns of it.
  child-data:
    title: A child's data changes
    text: |
      Client A has a child watch on `/g` again. Now client B sets the data of the child `/g/a`.
    question: Which event does client A get?
    options:
      NodeChildrenChanged: NodeChildrenChanged
      NodeDataChanged: NodeDataChanged
      nothing: No event
    hints:
      - A watch covers what its read returned. Would `{{getChildren|get_children}}` return a different list now?
    solution: |
      No event. `NodeChildrenChanged` is sent only when a direct child is created or deleted. To follow a child's data,
      set a data watch on that child.
  matrix:
    title: The whole table
    text: |
      Three clients keep a watch on `/p`. Client A sets it with `exists`, client B with `{{getData|get_data}}`, and
      client C with `{{getChildren|get_children}}`.

      Client D makes eight changes. The table records the events that each client gets.
  types:
    title: Every type of event
    text: |
      An event has a **type**, which says what happened, and a **state**, which describes the connection. Here one
      watcher collects all eight types.

      To keep the run short, it uses `{{addWatch|add_watch}}`, which sets a watch that is not used up when it fires.
notes:
  begin: The node /g has one child, /g/a.
  data-watch: Client A has read the data of /g, and has set a data watch.
  child-watch: Client A has listed the children of /g, and has set a child watch.
  data-fired: Client B has changed the data of /g. The data watch has fired, and the child watch is still there.
  child-fired: Client B has created /g/b, and the child watch has fired.
  parent-only: The event is NodeChildrenChanged for /g. It does not say which child, or whether it came or went.
  no-watch: Client A's read of /x has failed with NoNode.
  silence: Client B has created /x, and client A has been told nothing.
  came: Client B has created /g/b, and the child watch has fired.
  went: Client B has deleted /g/b again. Client A has not handled its event yet.
  compare: Client A's new list is the same as its old one.
  armed: Client A has listed the children of /g again, and has a new child watch.
  not-a-child-event: Client B has changed the data of /g/a. The list of names is the same, so the watch has not fired.
  only-exists: /p is missing, so only client A's exists has set a watch.
  created: Only client A is told that /p was created.
  all-three: Now that /p exists, all three clients have set a watch.
  data: Clients A and B are told that the data changed. Both have a data watch.
  child: Only client C, with its child watch, is told of the new child.
  too-deep: Client D has changed a child's data, and has created and deleted a grandchild. Nobody is told.
  deleted: Client D has deleted /p. This is the only change that all three clients are told of.
  none: The type None means that the event is about the connection, and not about a node.
  one-watch: Client A has added a watch on /p that stays after it fires.
  node-created: Client A has created /p. The event's type is NodeCreated.
  node-changed: Client A has set the data of /p. The event's type is NodeDataChanged.
  children-changed: Client A has created a child and deleted it. Both events have the type NodeChildrenChanged.
  four-types: Client A has deleted /p. NodeDeleted is the last of the four types that report a change to the tree.
  removed: Client A has removed its watch, and the watcher is told so. The library makes this event itself.
  all-eight: Removing a data watch and removing a child watch each have a type too. That makes eight.
traces:
  kinds: Two kinds of watch
  missing: A missing node
  new-child: A child comes and goes
  surprises: A child's data
  matrix: Three watches, eight changes
  types: Eight types of event
labels:
  kinds: Two kinds
  surprises: Three changes
  matrix: Three watches
  types: Event types
  by-watch: Events from a watch on /p
  heard: Events that client A gets
  by-type: Types that the watcher has had
  cause: Caused by
  the connection: the connection
  add or remove: add or remove a child
  deeper: set a child, or go deeper
  no watch: no watch
  no event: no event
remember:
  - "`exists` and `getData` watch the node itself. `getChildren` watches its list of children. All three report the node's deletion."
  - Of the three, only `exists` can watch a node that is not there.
  - "`NodeChildrenChanged` names the parent. It is not sent for a child's data, or for grandchildren."
