title: Discovering a service
summary: A consumer keeps its own list of the providers. In four steps you make that list stay true.
stages:
  watch:
    title: A list of providers
    text: |
      Clients A and B are providers. Client C is a consumer, which caches their addresses in a list.

      Once connected, client C loads the list. Then it adds a persistent watch, which is not used up when it fires, and
      reloads at each event. See “A watch that stays”.
  break:
    title: A provider is missed
    text: |
      Client C loads its list first and sets its watch afterwards. It does all this on its event thread. No fault is needed.
    goal: Make client C start watching with a provider missing from its list, and no event on its way.
    hints:
      - What is client C told about a provider that registers before the watch is set?
      - Let client C load its list, but stop before `addWatch`. Then let a provider register.
    solution: |
      Run client A. Let client C handle four steps of its events, so that it has loaded the list. Run client B twice. Then let client C handle one more step, which sets the watch.

      Client B is in no list and in no event.
  vanished:
    title: A provider leaves
    text: |
      Client C has listed the providers and is about to read client A's address. Client A has just closed its session. Later, client B will register.
    question: What does client C have at the end?
    options:
      b: Only client B's address
      a-b: Both addresses
      no-list: No list at all
    hints:
      - The read fails with `NoNode`. Which later call does the code then never reach?
    solution: |
      No list at all. `NoNode` ends the whole attempt before the watch is set, so client C never hears of client B.
  fix:
    title: "Step 1: miss nobody"
    text: |
      Both failures have one cause: client C has no watch while it loads. Change {{`process`|`on_event`}}.

      {{Hand each new list to `Consumer.use`.|Keep the list in `state.servers`.}} Ignore changed addresses and lost connections for now.
    task: |
      {{Hand each new list to `Consumer.use`.|Keep the list in `state.servers`.}} Ignore changed addresses and lost connections for now.
    goal: End with exactly the registered providers in the list, whenever they join or leave.
    hints:
      - If the watch came first, what would happen after a change in the middle of a load?
      - Call {{`addWatch`|`add_watch`}} before `reload`.
    solution: |
      Set the watch first, and then load. Any change that the load misses, or that makes it fail, causes another load. The corrected code also skips a child that has gone, which saves the rest of that load.
  moved:
    title: An address changes
    text: |
      Client C now watches `/servers` first, in the mode `PERSISTENT`, and knows both providers. Client B is about to change its node's data from port 8888 to port 9999.
    question: Which port does client C then have for client B?
    options:
      "8888": Port 8888
      "9999": Port 9999
      missing: None
    hints:
      - Does the list of children change?
    solution: |
      Port 8888. This watch covers `/servers` itself and its list of children, but not the children's data.
  fix-moved:
    title: "Step 2: follow addresses"
    text: |
      Client C must also hear when a child's data changes. Change how it watches.
    goal: End with each provider's present address in the list, whenever providers join, move or leave.
    hints:
      - Which kind of watch covers a node and everything below it?
      - Use the mode `PERSISTENT_RECURSIVE`.
    solution: |
      Add the watch in the mode `PERSISTENT_RECURSIVE`. It reports each child's creation, change and deletion. A one-time watch on each child, set as you read it, works too.
  pile-up:
    title: After a reconnect
    text: |
      Client C has briefly lost its connection and is back in the same session. Its code has run again for `SyncConnected`. Now client A registers.
    question: How many times does client C reload for this one change?
    options: {0: Never, 1: Once, 2: Twice}
    hints:
      - What does the code pass as the watcher each time? Is it the same object?
    solution: |
      Twice. Each `SyncConnected` adds a new lambda as a watcher, and the old ones stay. Every reconnect adds one more reload to every change.
  fix-reconnect:
    title: "Step 3: one watcher"
    text: |
      Stop the watchers from piling up. A handle keeps one watcher object only once, however often you add it.

      Go on reloading after each reconnect. A persistent watch does not report what changed while the connection was down.
    goal: Keep the list true through a brief loss of the connection, with only one watcher call for each change.
    hints:
      - Which watcher object does client C already have?
      - Pass {{`this`|`on_event`}} as the watcher. A node's event also has the state `SyncConnected`, so it leads to a reload.
    solution: |
      Pass {{`this`|`on_event`}} to {{`addWatch`|`add_watch`}}, and reload at every event with the state `SyncConnected`. Adding the watch is needed only if the event's type is `None`, which means a new connection.
  offline:
    title: The session expires
    text: |
      Client C knows client A's address. Now client C's session expires, although the process runs on and its network works. Then client B registers.
    question: What does client C have at the end?
    options:
      a-b: Both addresses
      empty: An empty list
      a: Only client A's address
    hints:
      - Does a handle ever reconnect after `Expired`?
    solution: |
      Only client A's address. The handle is closed for good and its watch is gone, so the list never changes again.
  fix-expiry:
    title: "Step 4: start again"
    text: |
      After `Expired`, client C needs a new handle, a new watch and a new list. Change {{`process`|`on_event`}}.
    goal: Keep the list true even if the connection is cut for a long time or the session expires.
    hints:
      - What does the code already do when a new handle connects?
      - "On {{`KeeperState.Expired`, call `connect()`|`EXPIRED`, call `connect(on_event)`}}."
    solution: |
      Open a new handle on `Expired`. It hears `SyncConnected`, so the code that is already there sets the watch and reloads.
notes:
  begin: The registry is empty, and client C has no list yet.
  provider: Client A has registered its address.
  connected: Client C has connected. Its watcher hears SyncConnected and begins to load.
  names: Client C has listed /servers. That gives only names, so it must read each child.
  loaded: Client C has read the address, and now has its list.
  watching: Client C has set a persistent watch. It fires whenever a child of /servers comes or goes.
  joined: Client B has registered. Client C's list is behind, but an event is waiting for it.
  reloaded: The event did not say which child had changed, so client C has loaded them all again.
  closes: Client A has closed its session, and its node has gone.
  left: Client C has dropped client A. In this run, its list has followed every change.
  gap: Client C has loaded its list, but is not watching yet.
  unseen: Client B has registered and changed its port. Nobody was watching.
  too-late: Client C has set its watch, but a watch reports only later changes. Client B is missing from its list.
  listed-gone: Client A has left. Client C has already seen its name in the list.
  skipped: Client C's read fails with NoNode. The code prints the error and never sets the watch.
  blind: Client B has registered. Client C has no watch, so it is not told.
  watch-first: Client C sets its watch before it loads.
  heard: Client B registers just after the load, and this time client C is told.
  both-known: Client C has both addresses.
  moved: Client B has moved to port 9999. No event was sent, so client C goes on calling port 8888.
  data-heard: Client B has changed its address. The recursive watch reports a child's data too.
  agree: Client C has reloaded, and has the new address.
  back-again: Client C has reconnected and has handled all its events.
  one-change: Client A has registered. That is one change.
  once: Client C's first watcher has reloaded the list.
  again: Client C's second watcher has reloaded the same list again.
  missed: Client B has registered while client C is cut off. A persistent watch will never report that.
  caught-up: Client C has reloaded after the reconnect, and knows client B. It still has only one watcher.
  before-expiry: Client C is watching, and its list is true.
  dead-handle: Client C has heard Expired and done nothing. Its watch has gone with its session.
  frozen: Client B has registered, but client C will keep its old list for ever.
  new-handle: Client C has heard Expired and opened a new handle.
  agree-again: Client C has set a new watch and reloaded. Its list is true again.
traces:
  calm: Providers come and go
  taught: A provider is missed
  vanished: A provider leaves during the load
  watch-first: Nobody is missed
  moving: An address changes
  recursive: A new address is followed
  pile-up: After a reconnect
  same-watcher: Catching up after a reconnect
  expired: The session expires
  corrected: Starting again after an expiry
labels:
  watch-first: After step 1
  moving: Before step 2
  recursive: After step 2
  same-watcher: After step 3
  one-watcher: One watcher call for each change
  complete: Client C ends with the right providers
  current: Client C ends with no old address
  untouched: The providers' nodes are left alone
  no-list: Client C has ended up with no list at all.
  wrong-hosts: Client C's list does not name exactly the providers that are registered.
  old-port: Client C has kept an address that its provider no longer uses.
  tampered: A provider's node was changed or deleted by someone else.
  piled-up: Client C's watchers were called more often than the registry changed.
  own-list: Client C's list
  true-list: In the registry
  empty: empty
  "null": no list
remember:
  - Set the watch **first**, and then load. Load again after every reconnect.
  - A child can go between `getChildren` and `getData`. Skip it and carry on.
  - A watch on the parent misses a child's data, unless it is recursive.
  - Keep one watcher object. After `Expired`, start again with a new handle.
