title: Quorum
summary: A write needs a majority. See what three, four and five servers can survive.
stages:
  watch:
    title: More than half must agree
    text: |
      In production ZooKeeper is an **ensemble** of servers, called members. They elect a **leader** of their own,
      and the rest are **followers**. The leader proposes each write, and commits it once **more than half** of all members
      have logged it to disk.

      That majority is a **quorum**. Play the run, and watch three members lose first one and then two.
  four:
    title: Is four better than three?
    text: |
      Three members survive one failure. Here there are four, and two of them are about to stop.
    question: What does A's next write return?
    options:
      OK: OK, since half are still up
      ConnectionLoss: ConnectionLoss
    hints:
      - A quorum is *more* than half of all members, the stopped ones included.
    solution: |
      Two of four is not a majority. Four members survive one failure, just as three do, so ensembles are odd.
  five:
    title: Bring five to a halt
    text: |
      Now there are five. Use the buttons on the members to stop or isolate them, and step A to try a write.
    goal: Make one of A's writes fail for lack of a quorum.
    hints:
      - Five members need three. With two stopped, writes go on.
    solution: |
      Stop any three members, then step A.
  read-only:
    title: Read-only mode
    text: |
      If both the servers and the client allow it, a member without a quorum takes **new** sessions, and tells them
      `ConnectedReadOnly`.

      Two of these three members have stopped, and then A has connected. B's session is older, and must wait for a
      quorum.
    question: A reads and then writes. What does it get?
    options:
      OK-OK: Both succeed
      OK-NotReadOnly: The read succeeds, and the write is refused
      ConnectionLoss-ConnectionLoss: Both fail
    hints:
      - A member answers reads from its own copy of the tree. A write needs the others.
    solution: |
      The read comes from that member's copy, which may be out of date. The write fails with `NotReadOnly`.
notes:
  begin: Each member has its own copy of the tree, and a log of writes, shown as small numbers. A talks to just one of them.
  majority: The write went to the leader, which committed it once a majority had logged it.
  one-down: Two of three is still a majority, so nothing changes for A.
  two-down: Member 1 is healthy, but alone. It cannot know what the others are doing, so it serves no one.
  refused: ZooKeeper would rather not answer than let two histories grow.
  frozen: Six timeouts have passed and A's node is still there. Only a leader can expire a session.
  back: Two members make a quorum again. They elect a leader, and A's session carries on.
  again: Writes work again. The refused write of “c” was never applied; it is up to A to retry it.
  half: Two are up and two are down.
  no-gain: Half is not a majority. The fourth member bought nothing.
  three-of-five: Three of five is a majority. Five members survive two failures.
  two-of-five: The third failure is one too many.
  split: The network has split in two, which is called a partition. The old leader is on the smaller side, so it steps down. The other three elect a new one.
  one-side: Only one side of a split can have a majority, so there are never two histories.
  mended: Members 4 and 5 rejoin as followers and catch up.
  shut-out: B allows read-only mode too, but only a quorum can keep its session alive, so member 1 turns it away.
  read-only: A has a new session, known only to a member that has no quorum.
  maybe-old: This value is the last that member 1 heard of. In a partition, the other side could have moved on.
traces:
  three: Three members
  four: Four members
  five: Five members
  split: Five members, split in two
  read-only: Read-only mode
labels:
  calls: What A's calls returned
  three: Three
  four: Four
  five: Five
  read-only: Read-only
remember:
  - A quorum is more than half of **all** members. 2n + 1 members survive n failures.
  - Without a quorum nothing is written, and no session expires.
  - Read-only mode trades freshness for staying up. Both server and client must ask for it, and from 3.7 on the server also needs `localSessionsEnabled`.
java:
  - new ZooKeeper("zk1:2181,zk2:2181,zk3:2181", 10000, watcher)
  - new ZooKeeper(hosts, 10000, watcher, /* canBeReadOnly */ true)
