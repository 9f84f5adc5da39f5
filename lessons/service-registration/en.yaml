title: Registering a service
summary: Each copy of a service puts its address in an ephemeral node, so that callers can find it.
stages:
  watch:
    title: Publishing an address
    text: |
      Each running copy of a service is a **provider**. Its callers are **consumers**, and they need its address.

      So each provider puts its address in an ephemeral node under `/servers`. That list is the **registry**. Clients A and B are providers.
  break:
    title: Listed twice
    text: |
      This code creates a node whenever its watcher hears {{`SyncConnected`|`SYNC_CONNECTED`}}. It assumes that this happens only once, at the start.

      All its work is done in the watcher, so move a client with **Handle**.
    goal: Make one provider register twice in the same session.
    hints:
      - When else does a client hear that it is connected?
      - Let client A register. Then cut its connection, heal it, and handle its events.
    solution: |
      Handle client A's events three times, so that it creates its node. Cut its connection and handle its event. Heal the connection and handle its events twice more.

      The session and its first node survived the cut, so client A now has two nodes.
  expired:
    title: A long outage
    text: |
      Both providers have registered. Client A's connection is now cut for 32 seconds, and its session timeout is 30 seconds. Then the network works again.
    question: Who is in the registry at the end?
    options:
      A-B: Clients A and B
      B: Only client B
      nobody: Nobody
    hints:
      - Which event does client A hear when it reaches the server again?
    solution: |
      Only client B. Client A's session expired, and its node was deleted. Client A then hears `Expired`, which this code ignores, so it never registers again.
  fix:
    title: Once for each session
    text: |
      Change {{`Registration`|`on_event`}} so that each session creates exactly one node of its own, with the address as its data.

      Leave that node alone after a reconnect: to consumers, a deleted node means a dead provider. An earlier session's
      node does not count, because it will soon go.
    task: |
      Change {{`Registration`|`on_event`}} so that each session creates exactly one node of its own, with the address as its data.
    goal: Keep each running provider listed once, through lost connections, lost requests, lost replies and session expiry. A crashed provider must drop out.
    hints:
      - A flag is not enough. After `ConnectionLoss`, does the client know whether its node was created?
      - "Ask the server. {{`zk.getEphemerals(REGISTRY)`|`event.zk.get_ephemerals(\"/servers\").paths`}} lists this session's nodes. Register only if it has none."
      - "On {{`KeeperState.Expired`, call `connect()`|`EXPIRED`, call `connect(on_event)`}}. The new handle will hear `SyncConnected` in its turn."
      - If a call fails with `ConnectionLoss`, just return. Another event will follow.
    solution: |
      On each `SyncConnected`, ask with {{`getEphemerals`|`get_ephemerals`}} whether this session has a node, and create one if not. On `Expired`, open a new handle.
  review-1:
    title: "Review: a provider crashes"
    text: |
      This is the corrected code, with a session timeout of 30 seconds. Both providers have registered, and client A has just crashed.
    question: Who is in the registry 20 seconds later?
    options:
      A-B: Clients A and B
      B: Only client B
      nobody: Nobody
    hints:
      - How does the server find out that a client has crashed?
    solution: |
      Clients A and B. The server keeps client A's session and node until 30 seconds have passed without a heartbeat. So a consumer must be ready to try another address.
  review-2:
    title: "Review: a bad day"
    text: |
      Client A runs the corrected code and has created its node. Next it briefly loses its connection. Later its session expires. Later still it briefly loses its connection again.
    question: How many times does client A call create, counting the first?
    options: {1: Once, 2: Twice, 3: Three times, 4: Four times}
    hints:
      - How many sessions does client A have in all?
    solution: |
      Twice. Client A hears `SyncConnected` four times, but it has only two sessions, and each creates one node.
notes:
  begin: Two providers are starting. The registry, /servers, is empty.
  handshake: Client A has connected and has a session. An event is waiting for its watcher.
  hears: Client A's watcher hears SyncConnected, so it is about to register.
  registered: Client A has created a node with its address as the data. The node is sequential, so names never clash.
  second: Client B connects and will do the same.
  both: /servers now has two children. A consumer can list them and read both addresses.
  closed: Client B has closed its session. The server deleted its node at once, so the registry needs no cleaning.
  blip: Client A has lost its connection. Its session and its node are still there.
  same-session: Client A is back in the same session, and will hear SyncConnected again.
  twice: Client A has two nodes. A consumer that picks at random will send it a double share of the calls.
  away: Client A has lost its connection, and its heartbeats no longer reach the server.
  timed-out: Client A's session has expired, and the server has deleted its node.
  never-returns: Client A hears Expired and does nothing. It is still running, but no consumer can find it.
  no-node: /servers is missing, as on a new installation. Client A prints the error and does not try again.
  library: Client A has heard Expired and opened a new handle.
  empty-session: Client A is connected but is not listed. A new session starts with no nodes.
  short-drop: Client A was away for only 2 seconds. Its node stayed, so client Boss noticed nothing.
  needless: Client A has deleted its own node to start afresh. To client Boss, that looks exactly like a crash.
  asks: Client A has asked for this session's nodes. There are none, so it will create one.
  has-node: Client A has reconnected. This session already has its node, so there is nothing to do.
  starts-over: Client A's session has expired, so it has opened a new handle.
  back: Client A's new session had no node, so it has registered again.
  crashed: Client A has crashed, without closing its session.
  still-listed: Client A has been dead for 20 seconds and is still listed. Its session has not expired yet.
  first-node: Client A has created its first node.
  has-node-again: Client A has reconnected once more. Its second session already has a node.
traces:
  calm: Providers come and go
  taught: Listed twice
  expired: A long outage
  no-parent: /servers is missing
  new-handle: A new handle is not enough
  recreate: A false alarm
  corrected: A reconnect and an expiry
  crashed: A provider crashes
  history: A bad day
labels:
  new-handle: New handle only
  recreate: Delete and create
  once: No session registers twice
  listed: Every running provider is listed once
  only-live: Only running providers stay listed
  steady: A live session keeps its node
  duplicate: One provider's address is in the registry twice.
  unlisted: A provider is running, but no node under /servers has its address as the data.
  ghost: A node stays under /servers although its data is not the address of a running provider.
  flicker: A provider's node was deleted although its session could have gone on. To consumers, that provider has died.
  registry: The registry
  missing: not listed
  "A is dead: failing over": "A is dead: failing over"
remember:
  - "`SyncConnected` comes after every reconnect. Register once for each **session**, not once for each connection."
  - After `Expired`, open a new handle and register again.
  - Leave your node alone after a reconnect. Deleting it tells consumers that you have died.
  - A crashed provider stays listed until its session expires.
practice: |
  Open `bin/zkCli.sh` in two windows. Window 1 is a provider, and window 2 is a consumer.

  ```zkcli
  1> create /servers
  Created /servers
  1> create -e -s /servers/shop- host-a:8888
  Created /servers/shop-0000000000
  2> ls -w /servers
  [shop-0000000000]
  2> get /servers/shop-0000000000
  host-a:8888
  1> quit
  ...
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeChildrenChanged path:/servers
  2> ls /servers
  []
  ```

  `-e` makes the node ephemeral, and `-s` makes it sequential. `ls -w` sets a watch on the list, so the consumer is told when the provider quits.

  In a real service you need not write this yourself. The library `org.apache.curator:curator-x-discovery` registers providers and keeps a list for consumers.
