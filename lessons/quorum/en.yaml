title: Several servers
summary: ZooKeeper itself runs on several servers. Find out how many of them may fail.
stages:
  watch:
    title: A majority must agree
    text: |
      One server could fail, so ZooKeeper normally runs on several, called an **ensemble**. The servers choose a
      **leader** among themselves, and the rest are **followers**.

      A write succeeds once more than half of all the servers have saved it. Such a majority is called a **quorum**.
  four:
    title: Four servers
    text: |
      An ensemble of three survived the loss of one server. This ensemble has four. Two of them are about to stop, and
      then client A writes.
    question: How does client A's write end?
    options:
      OK: With success
      ConnectionLoss: With ConnectionLoss
    hints:
      - A quorum is counted among all the servers, including those that have stopped.
    solution: |
      It ends with `ConnectionLoss`. Two of four is not more than half. Four servers survive only one failure, just as
      three do, which is why ensembles usually have an odd number.
  five:
    title: Five servers
    text: |
      This ensemble has five servers. You can stop any of them, and run client A to try a write. Find out how many
      must stop before writes fail.
    goal: Make one of client A's writes fail because the servers have no quorum.
    hints:
      - A majority of five is three. How many servers must stop so that fewer than three are left?
    solution: |
      Stop any three servers, and then run client A once. With only two stopped, writes still succeed.
  read-only:
    title: Read-only mode
    text: |
      A server without a quorum normally turns all clients away. With a setting called **read-only mode**, it accepts
      new clients that ask for that mode.

      Here two of three servers have stopped. Client A connects to the last one in that mode, reads, and then writes.
    question: How do client A's two calls end?
    options:
      OK-OK: Both succeed
      OK-NotReadOnly: Only the read succeeds
      ConnectionLoss-ConnectionLoss: Both fail
    hints:
      - Each server has its own copy of the tree. Which kind of call needs the other servers?
    solution: |
      Only the read succeeds. It is answered from this server's own copy, which may be out of date. The write needs a
      quorum, so it fails with `NotReadOnly`.
  review-1:
    title: "Review: the network splits"
    text: |
      Two questions end this chapter. The network between five servers is about to split in two, which is called a
      **partition**. Server 4 and the leader, server 5, will be on one side. Client A is on the other side, with
      servers 1, 2 and 3.
    question: Once things have settled, how does client A's next write end?
    options:
      OK: With success
      ConnectionLoss: With ConnectionLoss
    hints:
      - Which side has more than half of the servers? Does it need the old leader?
    solution: |
      It succeeds. Three of five is a quorum, so that side chooses a new leader. The other side has no quorum, and
      accepts no writes.
  review-2:
    title: "Review: a long outage"
    text: |
      Client A owns the ephemeral node `/alive`, and has a session timeout of 10 seconds. Two of three servers have
      stopped, and one of them comes back after a minute. Client A, with the 3.8 library, keeps trying to reconnect.
    question: Is /alive still there afterwards?
    options:
      gone: No, it has gone
      kept: Yes, it is there
    hints:
      - Ending a session is a change, like any write. What does a change need?
    solution: |
      Yes, it is there. Without a quorum nothing can change, so no session expires. The new leader gives every session
      its full timeout again. (A library from 3.9.3 on would have given up by itself, and the node would go one
      timeout later.)
notes:
  begin: Client A will talk to just one of these three servers. Each server keeps its own copy of the tree.
  copied: Client A has created a node. Its server passed the write to the leader, which proposed it to all. Each applied it to its tree.
  majority: Client A writes "a". It gets its reply once two of the three servers have logged the write, which means saved it to disk.
  first-stops: Server 2 has stopped. The other two are still more than half.
  one-down: Client A writes "b", and notices no difference. Each small numbered box on a server is a change that it has logged.
  two-down: Server 3 has stopped too. Server 1 is healthy, but it is alone, so it stops serving clients.
  refused: Client A's write fails. Server 1 cannot know whether the other two have stopped, or are carrying on without it.
  back: Server 2 is back, so there is a quorum, and client A reconnects. Each time the servers choose a leader, a new period begins, called an epoch.
  again: Client A writes "d", which succeeds. Nobody repeats the failed write of "c" unless client A does.
  four-up: Client A has written "a", with all four servers up.
  half: Two servers are up, and two have stopped.
  no-gain: Client A's write fails, because exactly half is not a majority.
  three-of-five: Client A can still write, because three of five is a majority.
  two-of-five: Client A's write fails. Five servers survive two failures, but not three.
  split: The old leader is on the smaller side, so it stops leading. The other three servers choose a new leader.
  one-side: Client A's write succeeds. Only one side can have a majority, so the two sides never accept conflicting writes.
  mended: The network is whole again. Servers 4 and 5 rejoin as followers, and catch up.
  two-stopped: Only server 1 is up. Client B connected earlier, and cannot get back to its session without a quorum.
  read-only: Client A has connected in read-only mode. Only server 1 knows of its session.
  maybe-old: Client A reads the last value that server 1 heard of. The other servers might have a newer one.
  no-write: Client A's write is refused.
  no-quorum: Client A has lost its connection, because the servers have no quorum.
  frozen: The node /alive is still there after a minute. Only a leader can end a session, and there is none.
  kept: Client A has reconnected, with the same session and the same node.
traces:
  three: Three servers
  four: Four servers
  five: Five servers
  split: The network splits
  outage: A long outage
  read-only: Read-only mode
labels:
  calls: How client A's calls on /config ended
  three: Three
  four: Four
  five: Five
  read-only: Read-only
remember:
  - A **quorum** is more than half of all the servers. Three servers survive one failure, and five survive two.
  - The ensemble's leader is one of ZooKeeper's own servers. It has nothing to do with a leader that your clients elect among themselves. A later chapter shows [how the servers choose it](../server-election/).
  - Without a quorum, nothing is written and the servers end no session.
  - List every server in the **connect string**, the constructor's first argument, so that the client can move to another.
practice: |
  You can run three servers on one machine. Save this as `conf/zoo1.cfg`:

  ```properties
  tickTime=2000
  initLimit=10
  syncLimit=5
  dataDir=data1
  clientPort=2181
  clientPortAddress=127.0.0.1
  admin.enableServer=false
  server.1=127.0.0.1:2881:3881
  server.2=127.0.0.1:2882:3882
  server.3=127.0.0.1:2883:3883
  ```

  Copy it to `zoo2.cfg` and `zoo3.cfg`, with `data2` and `data3`, and the client ports 2182 and 2183. Each server
  finds its own number in a file named `myid`. Stop any server that is already running, and then:

  ```sh
  for n in 1 2 3; do
    mkdir -p data$n && echo $n > data$n/myid
    bin/zkServer.sh start conf/zoo$n.cfg
  done
  bin/zkServer.sh status conf/zoo3.cfg
  ```

  After a few seconds, `status` prints `Mode: leader` or `Mode: follower`. Connect with `bin/zkCli.sh -server
  127.0.0.1:2181,127.0.0.1:2182,127.0.0.1:2183`.

  Stop one server with `bin/zkServer.sh stop conf/zoo1.cfg`, and writes still work. Stop a second, and the third
  serves nobody.
