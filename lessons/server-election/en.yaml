title: How the servers elect a leader
summary: Follow an election vote by vote, and find out who wins and why.
stages:
  watch:
    title: Three empty servers
    text: |
      The servers of an ensemble keep one tree by a protocol called **ZAB**, short for ZooKeeper Atomic Broadcast. This
      chapter shows it message by message. It begins with the choice of a leader.

      The servers send each other **votes**. Each first votes for itself, and changes its vote when it hears a better
      one. In the picture, a vote is a small drop with its candidate's id.
  one-by-one:
    title: Five servers, one by one
    text: |
      This ensemble has five servers with empty disks, and only server 1 is running. The others start one by one, in the
      order of their ids. Each time, things come to rest before the next one starts.
    question: Which server leads once all five are running?
    options:
      1: Server 1
      3: Server 3
      5: Server 5
    hints:
      - An election ends as soon as a majority agrees. How many servers does that take here?
    solution: |
      Server 3 leads. It has the highest id at the moment when there is first a majority. Servers 4 and 5 find a leader
      in place and join it. A better vote never unseats a leader.
  history:
    title: Let the lowest id win
    text: |
      The id only breaks ties. Each server keeps its writes on disk, in a **log**. A vote carries the last zxid in its
      candidate's log, and a higher zxid beats a higher id.

      Select a server to stop or start it. Under Client, choose a running server and press Write. Nothing moves until you
      press Step, or "Run to rest", which lets everything happen.
    goal: Have server 1 win an election with a write that another server has missed.
    hints:
      - Server 1 must have a newer log than the other server in the election.
      - Have server 2 miss a write, and then take server 3 away.
    solution: |
      1. Stop server 2. Write through server 1, and run to rest.
      2. Stop server 3, start server 2, and run to rest.

      Server 1 has the write and server 2 does not, so server 1 wins in spite of its id.
  epoch:
    title: The longer log
    text: |
      Each leader's term has a number, its **epoch**. The zxid 1.2 means the second write of epoch 1. A server also saves
      the epoch of the last leader that it caught up with, as its `currentEpoch`, or "current" in the picture.

      Server 3 led epoch 1. It logged the write w2, and stopped before anyone else had it. Servers 1 and 2 began epoch 2,
      wrote nothing, and stopped too. Now servers 1 and 3 are back.
    question: Which of the two becomes the leader?
    options:
      1: Server 1
      3: Server 3
    hints:
      - Select one of the votes. Which field is compared first?
    solution: |
      Server 1 leads, with the lower zxid and the lower id. Many articles say that votes compare by zxid and then by id.
      They leave out `currentEpoch`, which comes before both. Server 3 has to give up w2, which no client was told had
      succeeded.
  rounds:
    title: Round and epoch
    text: |
      Every vote also carries a **round**, so that a late vote from an old election is not counted. ZooKeeper's source
      calls it `logicalclock`.

      This ensemble has had two elections. Its last leader was chosen in round 2, and led epoch 2. Then every server
      stopped. Servers 1 and 2 are about to start again.
    question: In which round is the next leader chosen, and which epoch does it lead?
    options:
      3-3: Round 3, epoch 3
      1-3: Round 1, epoch 3
      1-1: Round 1, epoch 1
    hints:
      - Look at what the servers have on disk.
    solution: |
      Round 1, epoch 3. Some articles say that the logical clock is the epoch, but they are two numbers. The round lives
      in memory, and starts again with the server. The epoch is on disk, and never goes back.
  play:
    title: Your own ensemble
    text: |
      Choose from three to seven servers, and press Play to see an election. Then do what you like: select a server, a
      link or a message to stop, cut or delay it. You can take any step back.

      The client's list says **promised** once it has been told that a write has succeeded. Observers come in a later
      lesson, so you can leave them at 0.
    goal: Get one write promised under one leader, and another under a different leader.
    hints:
      - Write once and run to rest. Then get rid of the leader, but keep a majority.
    solution: |
      1. Run to rest, write through server 1, and run to rest.
      2. Stop the leader, and run to rest.
      3. Write through server 1 again, and run to rest.
notes:
  compare: Server 2 compares server 1's vote with its own. With empty disks only the ids differ, and the higher one wins.
  spread: Server 1 has heard a better vote. It tells all the others of its change, so the best vote spreads.
  majority: All three now vote for server 3. Each waits 200 ms, in case a better vote is still on its way.
  decided: Nobody announces the result. Each server decides alone, and the followers connect to their leader.
  serving: After a handshake, which a later lesson explains, all three serve clients. Now only heartbeats pass between them.
  two-of-five: Both vote for server 2, but two of five is no majority, so nobody leads.
  three-of-five: Three of five is a majority. Server 3 leads, with two servers still to start.
  late: Server 4 has the higher id, but the others have ended their election, and only tell it who leads.
  missed: Servers 1 and 3 are a majority, so the write w1 succeeds. Server 2 does not have it.
  epoch-first: Server 1's currentEpoch is 2 and server 3's is 1, so the zxids are never compared.
  round-one: Both begin again at round 1. Their epochs have survived on disk.
  second: Server 3's vote has reached server 2 as well. Each server counts the votes that it has heard, its own included.
  all-five: All five are running. Servers 4 and 5 have joined the leader that they found.
  shorter-wins: The shorter log has won, because its epoch is later. Server 3 has cut w2 off to match its leader.
  two-numbers: Server 2 was chosen in round 1, and leads epoch 3.
  all-stopped: All three servers have stopped.
  both-back: Servers 1 and 3 have started, and each has sent the other a vote for itself.
traces:
  three: An election, vote by vote
  five: Five servers start one by one
  free: An ensemble of your own
  settled: Three servers at rest
  behind: Server 2 misses a write
  epoch: The longer log
  rounds: Every server restarts
  takeover: A second leader takes over
labels: {three: Three servers, five: Five servers, free: Your own ensemble}
remember:
  - Votes compare by `currentEpoch`, then by the last logged zxid, and only then by id.
  - An election ends once a majority agrees. A server that comes later joins the leader, however good its own vote is.
  - The round is in memory and starts again after a restart. The epoch is on disk and only grows.
