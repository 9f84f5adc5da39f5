title: Discovering a service
summary: Keep a list of the providers, and find the ways in which it stops being true.
stages:
  watch:
    title: Who can I call?
    text: |
      A and B are providers, and C is a consumer. Rather than ask ZooKeeper before every call, C keeps its own list of
      addresses.

      Once connected, C loads the list. Then it adds a persistent watch on `/servers`, whose watcher reloads it.

      Compare C's list with the true one as providers come and go.
  break:
    title: Slip past the consumer
    text: |
      C loads first and watches second, and loading itself takes several calls.

      Use **Step** for the providers, and **Event** for C. No fault is needed.
    goal: Let everyone finish, with a provider missing from C's list.
    hints:
      - What is C told of a provider that registers before C's watch is set?
      - Step A. Press **Event** on C three times, so that it has loaded. Step B to its end, and only then let C go on.
    solution: |
      B registers after C has listed, and before C watches. It is in no list and no event, so C does not know of it until
      some other provider comes or goes.
  fix:
    title: Watch first, then load
    text: |
      There are four more holes: a provider that leaves mid-load, a changed address, a reconnect and an expiry. Each has a
      run under **Runs to watch**.

      Change `on_event` and `reload`.
    goal: End with the true list in state.servers, in any order of steps, even if one session expires.
    hints:
      - Call `add_watch` before `reload`. Use `PERSISTENT_RECURSIVE`, which also hears of a child's data.
      - In `reload`, `NoNode` for a child only means that it has left. Skip it.
      - Pass `on_event` itself as the watcher, so that there is only one. On `EXPIRED`, call `connect(on_event)`.
    solution: |
      On every connect, add the same recursive watcher and then reload. Reload on every node event too, skipping children
      that have gone. After `Expired`, start again with a new handle.
notes:
  provider: A has registered. C has no list yet.
  loaded: The list gave C only names. It has read each child to get the address.
  watching: This watch stays, and fires whenever a child of /servers comes or goes.
  joined: B has registered. C's list is behind, but an event is on its way.
  reloaded: The event did not say what had changed, so C loaded everything again.
  left: C has dropped A. It has followed both a join and a leave. So is the recipe right?
  gap: C has loaded its list, and is not watching yet.
  unseen: B has registered, and moved to another port. Nobody was watching.
  too-late: The watch is set, but B is old news. C will not call it.
  listed-gone: C has A's name, and A leaves before C can read its address.
  skipped: The NoNode ends the whole attempt. C has no list, and never reaches addWatch.
  blind: With no watch, C hears of nobody. Only a reconnect would help.
  failed-reload: The same NoNode, but this time the watch is already in place.
  healed: A's leaving sent an event of its own, and that reload has put things right.
  moved: B has changed its address. This watch does not cover a child's data, so C keeps calling the old port.
  second-watcher: After the reconnect, C has added a new function as a watcher. The old one is still there.
  once: One change, and C has reloaded.
  again: And it has reloaded again. Each reconnect adds one more reload to every change.
  dead-handle: C's session has expired, and its watch with it. C makes no new handle.
  frozen: C will keep this list for ever.
  watch-first: The watch comes first. Whatever the load misses will arrive as an event.
  heard: B registers just after the load again, and this time C is told.
  data-heard: A recursive watch hears of a child's data too.
  agree: The two lists agree.
  missed: B has registered while C is cut off. A persistent watch will never report that.
  caught-up: So C reloads on every reconnect. The watcher is the same function, so there is still only one.
traces:
  calm: Providers come and go
  taught: A provider slips through
  vanished: One leaves during the first load
  self-heal: One leaves during a later load
  moved: An address changes
  pile-up: Watchers pile up
  expired: The list freezes
  corrected: Every change is followed
  reconnect: A cut, survived
labels:
  complete: C ends with the right providers
  current: C ends with no old address
  providers: The providers do their part
  one-watcher: One watcher call for a change
  no-list: C has no list in state.servers.
  wrong-hosts: C's list does not name the providers that are registered.
  old-port: C has an address that its provider no longer uses.
  idle-provider: A and B must both register, and B must then move to port 9999.
  piled-up: C's watchers have run more often than the registry has changed.
  own-list: C's list
  true-list: The true list
  empty: empty
  "null": no list
remember:
  - Set the watch **first**, then load. Load again after every reconnect.
  - A child can go between `getChildren` and `getData`. Skip it, and carry on.
  - A watch on the parent misses a child's data, unless it is recursive.
  - Keep one watcher object. After `Expired`, start again with a new handle.
java:
  - zk.addWatch("/servers", watcher, AddWatchMode.PERSISTENT_RECURSIVE)
  - zk.getChildren("/servers", false)
  - zk.getData("/servers/" + name, false, null)
  - catch (KeeperException.NoNodeException e)
