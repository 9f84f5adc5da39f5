title: One event, how many calls?
summary: Register two watchers, or one watcher twice, and count the calls.
stages:
  watch:
    title: Two watchers, one event
    text: |
      The server does not know your functions. It only notes that a connection is watching a path.

      The client library keeps the list of watchers. It has a **default watcher**, given to the constructor and chosen
      with `watch=True`, and any others that you pass.

      A watches `/p` with both kinds. Compare what the server sends with what runs.
  same:
    title: The same watcher, twice
    text: |
      This time A has asked twice for the same watcher, through `get_data` and through `exists`. Next it sets `/p`, and
      then deletes it.
    question: How many node events does the watcher get in all?
    options:
      1: One
      2: Two
      4: Four
    hints:
      - The library keeps a set of watchers for each path, and a set has no duplicates.
    solution: |
      One `NodeDataChanged`. The second registration added nothing, and no watch was left for the delete.
  twice:
    title: One watcher, two watches
    text: |
      Now A uses one watcher for the data of `/p` and for its children. B wants to delete the node, and C to change it.
      You choose who moves.
    goal: Make A's one watcher run twice.
    hints:
      - Step A twice first, so that both watches are set.
      - Two different changes make two events. Use **Event** on A's card to handle each.
    solution: |
      Let A set both watches, and C make both its changes. The watcher gets `NodeDataChanged`, then
      `NodeChildrenChanged`.
  deleted:
    title: One change fires both
    text: |
      A has the same two watches. This time B deletes `/p`, which fires both.
    question: How often does the watcher run?
    options:
      2: Twice, once for each watch
      1: Once
    hints:
      - Count the events, not the watches.
    solution: |
      Once. One change to one path is one event, and a watcher runs once for each event.
notes:
  default: watch=True has registered the default watcher.
  one-line: There are two watchers now, but still one line. To the server it is the same watch.
  one-event: The server sends one event, even for A's own change.
  each-once: The library has handed it to each watcher.
  used-up: Neither hears NodeDeleted. That one event used both registrations up.
  asked-twice: Two calls have named the same function.
  ran-once: It ran once, and nothing else is waiting.
  nothing-more: Registering twice did not save one up for the delete.
  two-watches: Data and children are separate watches, although they share a watcher.
  two-events: Two events, so two calls.
  both-fired: Both watches are gone, and there is a single event.
  one-delete: One event, so one call.
traces:
  two: Two watchers
  same: One watcher, registered twice
  both: Two changes, two calls
  deleted: One delete, one call
labels:
  two: Two
  same: The same
  both: Two watches
  fan-out: From the server to the watchers
  sent: The server sent
  default: default() got
  custom: custom() got
remember:
  - The server sends a connection **one** event for a change to a path. The library passes it to each watcher.
  - The same watcher object runs once for an event, however often you registered it.
  - A new object each time is a new watcher each time. Make one and keep it.
java:
  - zk.exists("/p", true)
  - zk.exists("/p", customWatcher)
  - zk.getData("/p", true, null)
  - zk.getChildren("/p", customWatcher)
