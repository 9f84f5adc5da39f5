title: Break ZAB
summary: Take the protocol's rules away one at a time, and see what each of them protects.
stages:
  watch:
    title: Why a write survives
    text: |
      ZAB has one main job: to keep every write that a client was promised, or has read. Five of its rules are listed
      here, each with a switch. First watch them at work. Then you will switch them off, one at a time.
  history-in-votes:
    title: Elect by id alone
    text: |
      Switch off "The newest history wins an election". Now the highest id wins, whatever is in its log. A switch starts
      the stage over, so set it first.

      Then cause the damage by hand. Or press "Find the bug", and play the run that it finds to the end.
    goal: With only this rule off, lose a promised write.
    hints:
      - The run that you have just watched will do. Who wins its last election now?
    solution: |
      1. Switch off the first rule.
      2. Stop server 2. Write through server 3, and run to rest.
      3. Stop server 3, start server 2, and run to rest.

      Server 2 wins with an empty log, and makes server 1 cut w1 off.
  majority-ack:
    title: Commit alone
    text: |
      Every rule is on again. Switch off "A commit waits for a majority". Now the leader commits a write as soon as it
      is on its own disk, and answers the client at once.
    goal: With only this rule off, lose a promised write.
    hints:
      - Keep the proposals from both followers, and have those two elect a leader.
    solution: |
      1. Switch off the second rule.
      2. Cut off server 3, and write through it. The write is promised at once.
      3. Run to rest.

      Servers 1 and 2 are a majority, and neither has w1.
  epoch-in-zxids:
    title: One counter
    text: |
      Switch off "A zxid carries its leader's epoch". Now a zxid is one counter, shown as 0.1, 0.2 and so on. Each
      leader counts on from the end of its own log.

      Server 3 has stopped with an orphan, w1. Server 2 leads, and has never heard of it.
    goal: With only this rule off, have two servers serve different histories.
    hints:
      - Which zxid will the next write get? Compare it with the orphan's.
      - A leader goes by the last zxid alone to tell what a follower lacks.
    solution: |
      1. Switch off the third rule.
      2. Write through server 2, and run to rest. That gives w2 the same zxid as w1.
      3. Start server 3, and run to rest.

      Server 3 seems up to date, and gets an empty DIFF. It serves w1 where the others serve w2. If it ever leads, the
      promised w2 is lost.
  epoch-in-votes:
    title: The zxid decides
    text: |
      Switch off "Votes compare epochs before zxids". Votes now compare by zxid and then by id, as many articles describe them.

      Two leaders have stopped, each with an orphan. Server 3 has w1 from epoch 1, and server 2 has w2 from epoch 2.
      Only server 1 is running, and its log is empty.
    goal: With only this rule off, have the client read a write that is then lost.
    hints:
      - A new leader commits its whole log. Let the older orphan be committed first, and read it.
      - That orphan keeps its old zxid. Which vote beats it?
    solution: |
      1. Switch off the fourth rule.
      2. Start server 3, and run to rest. It leads, and commits w1.
      3. Read through server 3. The client sees w1.
      4. Stop server 3, start server 2, and run to rest.

      The zxid 2.1 beats 1.1, so server 2 leads, and w1 is erased. Only server 1's `currentEpoch` showed that its history
      was the newer one. The client was never promised w1, but it has seen it, and may have acted on it.
  history-before-epoch:
    title: The epoch too early
    text: |
      Switch off "History is saved before currentEpoch". Now a follower saves the new epoch as soon as DIFF arrives, and
      the writes only at NEWLEADER.

      The write w2 is promised, and is on servers 2 and 3. Server 3 has stopped. The new leader, server 2, has just sent
      server 1 a DIFF with w2.
    goal: With only this rule off, lose a promised write.
    hints:
      - Select the DIFF and deliver it alone, since Step would deliver what follows it too. What is on server 1's disk now?
      - Stop server 1 there. Then hold an election that it wins on its epoch.
    solution: |
      1. Switch off the fifth rule.
      2. Select the DIFF, and press Deliver. Server 1 has `currentEpoch` 2, and no w2.
      3. Stop servers 1 and 2.
      4. Start servers 1 and 3, and run to rest.

      Server 1 wins on its epoch, and makes server 3 cut w2 off. Older versions of ZooKeeper really saved the epoch a
      moment before the writes. That bug, ZOOKEEPER-4785, is fixed in the 3.9 series from 3.9.2 on.
  fix:
    title: Every rule in place
    text: |
      One bad run shows that a rule is needed. To show that the rules are enough, every run must be tried.

      The bug finder does that for three servers, up to two writes and four elections. Under its verdict, "Exactly what was
      searched" gives all its bounds, and what it leaves out.

      One rule is off here. Switch it on, and press "Check these rules". The search can take half a minute.
    hints:
      - Each rule that you removed lost something, so none of them can stay off.
    solution: |
      Switch on "A commit waits for a majority", and press "Check these rules". Within the bounds, no write is lost.
  beyond:
    title: Beyond the bounds
    text: |
      That proof was for three servers, and says nothing about five. Here five servers have every rule in place, and
      still lose a promised write.

      It takes slow links, a restart and two more failures, all at just the wrong moments. Real servers of
      ZooKeeper 3.8.0 and 3.9.3 lose the write too, when their messages are held up like this.
  review-1:
    title: "Review: who takes over?"
    text: |
      Two questions end this chapter. Five servers have committed w1. The leader, server 5, then proposed w2, which
      reached only servers 1 and 2. Now servers 5 and 2 have stopped.
    question: Which server is the next leader?
    options:
      1: Server 1
      4: Server 4
      None: None, until another server starts
    hints:
      - Are three of five a majority? Their epochs are equal, so what is compared next?
    solution: |
      Server 1 leads, because its zxid is the highest of the three. So w2 is committed, although the client got
      `ConnectionLoss`.
  review-2:
    title: "Review: a latecomer"
    text: |
      This time w2 reached only server 1, and servers 5 and 1 both stopped. The other three have elected server 4, and
      written nothing since. Now server 1 starts, with the highest zxid of all that are running.
    question: What happens to server 1, and to w2?
    options:
      leading-kept: It takes over as leader, and w2 is committed
      following-kept: It follows, and the leader fetches w2 from it
      following-gone: It follows, and w2 is discarded
    hints:
      - Does a latecomer cause a new election? In which direction does history travel in a handshake?
    solution: |
      It follows, and w2 is discarded by TRUNC. A latecomer joins the leader that is in place, and a leader never fetches
      history from a follower. The client was never promised w2.
notes:
  ready: Every rule is on. Server 2 is about to miss a write.
  two-disks: The write w1 is promised only once it is on a majority of the disks, here those of servers 1 and 3.
  overlap: An election needs a majority too, and any two majorities share a server. Here that is server 1.
  survived: The newest history has won, so the new leader has w1. Server 2 has now got it too.
  slow: Server 5 has proposed w2. Three of its four proposals are delayed.
  counted: Server 1 has acknowledged w2. With the leader, that is two of the three that a commit needs.
  taken-back: Since w2 is not committed, the leader has server 1 cut it off, and sends it again. That is still on its way.
  two-of-five: The leader still counts server 1's old ACK. It promises w2, which is on only two of the five disks.
  beyond: Those two servers have stopped, and the other three go on without w2. With three servers, the first ACK would have committed it.
  three-left: Servers 1, 3 and 4 are left.
  restarted: Server 1 has restarted, with w2 in its log. It is about to rejoin its leader.
traces:
  corrected: Why a write survives
  settled: Three servers at rest
  orphan: An orphan
  two-orphans: Two orphans
  syncing: A DIFF is on its way
  no-history-in-votes: The highest id erases a write
  taught: The leader commits alone
  no-epoch-in-zxids: Two writes with one zxid
  no-epoch-in-votes: A write is read, and then lost
  no-history-before-epoch: An epoch without its history
  five: Five servers lose a write
  review-votes: Who takes over?
  review-late: A latecomer
labels:
  taught: Commit alone
  corrected: Every rule
  no-history-in-votes: Elect by id
  no-epoch-in-zxids: One counter
  no-epoch-in-votes: The zxid decides
  no-history-before-epoch: The epoch too early
  five: Five servers
remember:
  - A commit and an election each need a majority, so they share a server. The newest history wins, so the leader has the write.
  - The epoch in a zxid keeps two leaders' writes apart. The epoch in a vote says whose history is newer, so it is saved after that history.
  - A search proves only what lies within its bounds. With five voters, a rare run can still lose a promised write.
practice: |
  Use the three servers from [Several servers](../quorum/), and start them all. Each keeps its two epochs in plain files,
  beside its log:

  ```sh
  grep . data*/version-2/*Epoch
  ```

  Now let the lowest id win. Have server 2 miss a write, and then take server 3 away. Leave a few seconds between the commands:

  ```sh
  bin/zkServer.sh stop conf/zoo2.cfg
  bin/zkCli.sh -server 127.0.0.1:2181 create /w1
  bin/zkServer.sh stop conf/zoo3.cfg
  bin/zkServer.sh start-foreground conf/zoo2.cfg
  ```

  Server 2 now prints its log. Each `Notification` line is a vote, with its `n.leader`, `n.peerEpoch`, `n.zxid` and
  `n.round`. Further down, `Getting a diff from the leader` or `Getting a snapshot from leader` says how it caught up.

  In another window, `bin/zkServer.sh status conf/zoo1.cfg` prints `Mode: leader`. Look at the epochs again: those of
  servers 1 and 2 have risen, and server 3's are behind. A real zxid is written in hexadecimal, so 2.1 is `0x200000001`.
