title: Registering a service
summary: Announce your address with an ephemeral node, exactly once for each session.
stages:
  watch:
    title: Here I am
    text: |
      A service runs on several machines, its **providers**, and they come and go. Its callers, the **consumers**, need
      their addresses.

      So each provider puts its address in an ephemeral node under `/servers`. That list is the **registry**, and it
      cleans itself.

      This recipe registers in its watcher, when it hears `SyncConnected`. The node is named for the service, a flash
      sale ("seckill").
  break:
    title: Connected, again
    text: |
      The recipe takes `SyncConnected` to mean "I have just started". When else does a client hear it?

      Everything here happens on the event thread, so use **Event** on the cards.
    goal: Get one provider listed twice.
    hints:
      - Press **Event** on A's card until it has registered.
      - Cut A and heal it, with no wait in between. Then handle its events.
    solution: |
      After a short cut, A reconnects to the same session and hears `SyncConnected` again. Its old node never went, and
      it creates another.
  fix:
    title: Once for each session
    text: |
      The recipe has the opposite hole too. After `Expired` its node is gone, and it never registers again.

      Two tempting cures are wrong: deleting the node to make it afresh, and only opening a new session. Each has a run
      under **Runs to watch**.
    goal: Keep every running provider listed exactly once, through any two cuts or expiries.
    hints:
      - On `SYNC_CONNECTED`, register only if this session has no node yet. `event.zk.get_ephemerals("/servers").paths` lists the nodes that it has.
      - On `EXPIRED`, call `connect(on_event)`. The new handle will hear `SyncConnected` in its turn.
      - Any call may give `ConnectionLoss`, so check `.err`. You can then simply return, since another event will come.
    solution: |
      On each `SyncConnected`, ask whether this session has its node, and create it if not. On `Expired`, make a new
      handle. This solution also creates `/servers` if it is missing.
notes:
  begin: Two providers are starting up. The registry is empty.
  handshake: A has a session. Its watcher is about to hear so.
  registered: The node's data is A's address. Its name is sequential, so providers never clash.
  both: A consumer can now list /servers, and find both.
  closed: B shut down cleanly, so it left the registry at once.
  crashed: A is dead, but stays listed until its timeout of 30 s runs out.
  cleaned: Nobody had to remove A. The registry has cleaned itself.
  blip: A is cut off. Its session and its node are still there.
  same-session: A is back on the same session, and hears SyncConnected again.
  twice: Two nodes with one owner. A consumer that picks at random will choose A twice as often.
  thrice: Every reconnect adds another.
  timed-out: A was away too long. Its session has ended, and its node has gone.
  never-returns: A is running, but its handle is finished. No consumer will find it again.
  no-node: /servers is missing, as on a new server. A logs NoNode, and does not try again.
  library: After Expired, this recipe opens a new session, as some libraries do by themselves.
  empty-session: A is connected, and not listed. A new session starts with no nodes and no watches.
  short-drop: A was away for just 2 s. Its node never moved, and Boss, who watches it, noticed nothing.
  needless: A deleted its own node to start clean. To Boss, that looks exactly like a death.
  has-node: This session has its node already, so there is nothing to do.
  starts-over: The session is over, so A makes a new handle.
  back: The new session had no node, so A has registered again.
traces:
  calm: Providers come and go
  taught: Listed three times
  expired: Never listed again
  no-parent: No /servers
  new-handle: A new session is not enough
  recreate: A needless failover
  corrected: A cut and an expiry, survived
labels:
  new-handle: Reopen
  recreate: Re-create
  once: No provider is listed twice
  listed: Every running provider is listed
  steady: No live node is deleted
  duplicate: A provider has two nodes on one session.
  unlisted: A provider is running, but its address is not in the registry.
  flicker: A node was deleted while its session was alive. To others, its provider has died.
  registry: The registry
  missing: not listed
  "A is dead: failing over": "A is dead: failing over"
remember:
  - "`SyncConnected` comes after every reconnect. Register once for each **session**, not for each connection."
  - After `Expired`, make a new handle and register again. Nothing carries over.
  - Leave your node alone after a reconnect. Deleting it tells everyone that you have died.
java:
  - zk.create("/servers/seckillServer", address, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getEphemerals("/servers")
  - event.getState() == KeeperState.Expired
  - zk = new ZooKeeper(hosts, 30000, watcher)
