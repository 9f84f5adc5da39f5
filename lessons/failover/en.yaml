title: Failover
summary: A server dies. The client moves to another, and keeps its session, its nodes and its watches.
stages:
  watch:
    title: One session, any member
    text: |
      A client is given a **connect string** that lists every member, and talks to one of them.

      Its session belongs to the whole ensemble. When its member dies, the client library tries the next host and
      takes the same session up again. (Java shuffles the list first. Here the order is fixed, so you can follow it.)
  leader:
    title: The leader dies
    text: |
      A is on member 1, a follower. Member 3, the leader, is about to stop.
    question: What happens to A?
    options:
      nothing: Nothing, since its own member is fine
      blip: It is disconnected for a moment, and keeps its session
      expired: Its session expires and its node goes
    hints:
      - A follower that has lost its leader cannot be sure that it is up to date.
    solution: |
      Members serve no one during an election, so **every** client is disconnected. On a real ensemble they are usually
      back within a second, with their sessions.
  tour:
    title: Move a client
    text: |
      A's connect string is 1, 2, 3, and it starts on member 1.
    goal: Get A onto member 3, with its node /workers/a in place.
    hints:
      - Step A once, so that it has a node. Then stop the member that it is on.
      - Two stopped members are one too many. Start the first again before you stop the next.
    solution: |
      Stop 1, start 1, stop 2. This is how an ensemble is upgraded: one member at a time.
notes:
  begin: A is on member 1 and B on member 2. Member 3 leads.
  settled-in: The session and the node are on every member. The watch is only on member 1.
  moved: A went on to member 2, showed its session id and password, and set its watch again.
  blip: The application sees Disconnected, then SyncConnected. It has nothing to register again.
  restored: The watch fires, though the member that it was first set on is dead.
  election: The member with the newest log wins. With equal logs, the higher id does.
  everyone: A's member never stopped, but it dropped all its clients to hold the election.
  epoch: Each write has a serial number, its zxid. That begins with the epoch, which rises with each new leader, so new writes sort after old ones.
  follower: The old leader comes back as a follower, and is sent what it missed.
  stays: A client does not move back by itself.
  arrived: Two failovers, and still the same session.
traces:
  recipe: A follower dies
  leader: The leader dies
  tour: A rolling restart
labels:
  told: What A's watcher was told
remember:
  - Put **every** member in the connect string.
  - "`Disconnected` is routine: each election causes one. Only `Expired` means that nodes and watches are gone."
  - A client never moves to a member that is behind what it has already seen.
java:
  - new ZooKeeper("zk1:2181,zk2:2181,zk3:2181", 10000, watcher)
  - event.getState() == KeeperState.Disconnected
