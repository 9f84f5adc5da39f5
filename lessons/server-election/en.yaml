title: How the servers elect a leader
summary: Follow an election vote by vote, and find out who wins and why.
stages:
  watch:
    title: Three empty servers
    text: |
      The servers of an ensemble choose their leader by sending each other **votes**. A vote names a candidate and says
      how new that candidate's history is.

      Each server first votes for itself, and changes its vote whenever it hears a better one. In the ring, a vote is a
      drop with its candidate's id. Select one to see its fields.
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
      in place and join it: a better vote never unseats a leader.
  history:
    title: Let the lowest id win
    text: |
      The id only breaks ties. Before that, votes compare the last **zxid** in each candidate's log, so that the winner
      has every write that was committed.

      Select a server to stop or start it. The client writes through whichever server you choose.
    goal: Make server 1 the leader.
    hints:
      - Server 1 wins only if its log is newer than that of the other server in the election.
      - Have server 2 miss a write, and then take server 3 away.
    solution: |
      Stop server 2, write through server 3, and run to rest. Then stop server 3, start server 2, and run to rest again.
      Server 1 has the write and server 2 does not, so server 1 wins in spite of its id.
  epoch:
    title: The longer log
    text: |
      Each leader's term has a number, its **epoch**. A zxid such as 1.2 means the second write of epoch 1.

      Server 3 led epoch 1, logged w2, and stopped before anyone else had it. Servers 1 and 2 began epoch 2, wrote
      nothing, and stopped too. Now servers 1 and 3 are back. Server 3 has the higher zxid, and the higher id.
    question: Which of the two becomes the leader?
    options:
      1: Server 1
      3: Server 3
    hints:
      - Select one of the votes. Which field is compared first?
    solution: |
      Server 1 leads. Many articles say that the zxid is compared first, but `currentEpoch` comes before it: server 1
      holds the history of a later leader. Server 3 has to give up w2, which the client was never promised.
  rounds:
    title: Round and epoch
    text: |
      Every vote also carries a **round**, which ZooKeeper's source calls `logicalclock`. It is often mistaken for the epoch.

      This ensemble has had two elections, so its last leader was chosen in round 2 and led epoch 2. Then every server
      stopped. Servers 1 and 2 are about to start again.
    question: In which round is the next leader chosen, and which epoch does it lead?
    options:
      3-3: Round 3, epoch 3
      1-3: Round 1, epoch 3
      1-1: Round 1, epoch 1
    hints:
      - Look at what the servers have on disk.
    solution: |
      Round 1, epoch 3. The round only keeps one election's votes apart from another's, and lives in memory. The epoch is
      on disk, and never goes back.
  play:
    title: Your own ensemble
    text: |
      Choose a size, and press Play to see an election. Then do what you like: stop servers, cut links one way or both,
      and delay or drop messages. Back takes any step back.
    goal: Have two different leaders each commit a write that the client is promised.
    hints:
      - Write once and run to rest. Then get rid of the leader, but keep a majority.
    solution: |
      Run to rest, write, and run to rest. Stop the leader, run to rest, and write again.
notes:
  compare: Votes compare by currentEpoch, then by last zxid, and then by id. On empty disks only the id differs.
  spread: A server that changes its vote tells all the others, so the best vote spreads.
  majority: All three now vote for server 3. Each waits 200 ms, in case a better vote is still on its way.
  decided: Nobody announces the result. Each server decides alone, and the followers connect to their leader.
  new-epoch: A leader may not serve yet. It first gets a majority to accept a new epoch, and to take over its history.
  serving: The leader and its followers now serve clients. From here on, only heartbeats pass between them.
  two-of-five: Both vote for server 2, but two of five is no majority, so nobody leads.
  three-of-five: Three of five is a majority. Server 3 leads, with two servers still to start.
  late: Server 4 has the higher id, but the others have ended their election, and only tell it who leads.
  missed: Servers 1 and 3 are a majority, so w1 is committed. Server 2 does not have it.
  epoch-first: Server 1's currentEpoch is 2 and server 3's is 1, so the zxids are never compared.
  round-one: Both begin again at round 1. Their epochs have survived on disk.
traces:
  three: An election, vote by vote
  five: Five servers start one by one
  free: An ensemble of your own
  settled: Three servers at rest
  behind: The newer log beats the higher id
  epoch: The later epoch beats the higher zxid
  rounds: The round starts again, and the epoch does not
  takeover: A second leader takes over
labels: {three: Three servers, five: Five servers, free: Your own ensemble}
remember:
  - Votes compare by `currentEpoch`, then by the last logged zxid, and only then by id.
  - An election ends once a majority agrees. A server that comes later joins the leader, however good its own vote is.
  - The round is in memory and starts again after a restart. The epoch is on disk and only grows.
