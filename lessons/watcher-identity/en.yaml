title: One event, how many calls?
summary: Register two watchers, or one watcher twice, and count how often they are called.
stages:
  watch:
    title: Two watchers, one event
    text: |
      The server knows only that a connection is watching a path. The client library keeps the list of watchers.

      Client A watches `/p` twice. Passing `{{true|watch=True}}` chooses the **default watcher**, the one that the handle was made with. The second call passes another watcher.
  same:
    title: The same watcher, twice
    text: |
      This time client A has registered the default watcher twice, with `{{getData|get_data}}` and with `exists`. Next it
      sets the data of `/p`, and then it deletes `/p`.
    question: How many times is the watcher called about /p?
    options:
      1: Once
      2: Twice
      4: Four times
    hints:
      - The library keeps a set of watchers for each path, and a set has no duplicates.
    solution: |
      Once, with `NodeDataChanged`. The second registration added nothing, and no watch was left for the delete.
  twice:
    title: One watcher, two watches
    text: |
      Now client A uses one watcher for two different watches: one on the data of `/p`, and one on its list of children.

      Client B deletes `/p`. Client C sets its data and adds a child. You choose who moves.
    goal: Have client A's watcher called once about the data of /p, and once about its children.
    hints:
      - Run client A twice first, so that both watches are set.
      - Client C makes both kinds of change. Leave client B where it is.
    solution: |
      1. Run client A twice. It sets both watches.
      2. Run client C once, and handle client A's event. It is `NodeDataChanged`.
      3. Run client C again, and handle client A's event. It is `NodeChildrenChanged`.
  deleted:
    title: One change fires both
    text: |
      Client A has the same two watches. This time client B deletes `/p`, which fires both of them.
    question: How many times is the watcher called?
    options:
      2: Twice
      1: Once
    hints:
      - Count the events, and not the watches.
    solution: |
      Once. One change to one path is one event, and each watcher is called once for an event.
notes:
  connected: Client A is connected. Its default watcher is the one that it gave when it made the handle.
  default: Client A has registered the default watcher for /p.
  one-line: Client A has registered a second watcher. To the server it is still one watch.
  one-event: Client A has created /p. The server sends one event, even for a client's own change.
  each-once: Client A's library has passed that event to both watchers.
  used-up: Client A has deleted /p, and neither watcher is told. The first event used up both registrations.
  asked-twice: Client A has named the same watcher in two calls.
  ran-once: Client A's watcher has been called once, and no other event is waiting.
  nothing-more: Client A has deleted /p and gets no event. Registering twice did not save a watch for later.
  two-watches: Client A has two separate watches, although they share one watcher.
  two-events: Client A got two events, so its watcher was called twice.
  both-fired: Client B has deleted /p. Both watches have gone, and the server has sent one event.
  one-delete: Client A got one event, so its watcher was called once.
traces:
  two: Two watchers
  same: One watcher, registered twice
  both: Two different changes
  deleted: One delete
labels:
  two: Two watchers
  same: The same watcher
  both: Two watches
  fan-out: From the server to the watchers
  sent: The server sent
  default: The default watcher got
  custom: The watcher passed in got
  /p has gone: /p has gone
  /p has a child: /p has a child
remember:
  - The server sends a connection **one** event for a change to a path. The library passes it to each watcher.
  - The same watcher object is called once for an event, however often you registered it.
  - Each new object is another watcher. Make one and keep it.
