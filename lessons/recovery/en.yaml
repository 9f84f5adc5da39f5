title: When the leader stops
summary: See how a new leader takes over, and what becomes of a write that was only half done.
stages:
  watch:
    title: The handshake
    text: |
      The leader, server 3, has stopped. Server 2 has won the election, because server 1 missed the write w2.

      A new leader does two things before it serves clients. It gets a majority to accept a new epoch, which is called
      **discovery**. Then it makes their logs match its own, which is called **synchronisation**.
  half-way:
    title: Half-way there
    text: |
      Server 3 proposed w2, and stopped before any ACK came back. Server 1 has logged w2, and server 2 never got it.
      Nobody has committed it, and the client's call has ended with `ConnectionLoss`.
    question: What becomes of w2 under the next leader?
    options:
      committed: It is committed
      gone: It is discarded
      open: It stays logged, and is never committed
    hints:
      - Who wins the election? Can that server tell from its disk which of its writes were committed?
    solution: |
      It is committed. Server 1 wins on its zxid. For all it knows, server 3 committed w2 and told the client, so the
      only safe thing is to keep it. A new leader always commits its whole log.
  lose:
    title: Lose an orphan
    text: |
      Call a proposal an **orphan** if its leader has stopped, and no other server has logged it. When that server comes
      back, its log may go further than the new leader's. The leader then sends **TRUNC**, which tells it to cut the end off.

      Server 3 has just proposed w2. What a server has sent still arrives after it stops, unless you select the message
      and drop it.
    goal: Have server 3 cut w2 out of its log on a TRUNC.
    hints:
      - Neither PROPOSAL may arrive. Then servers 1 and 2 must elect a leader without server 3.
      - Once they have a leader, start server 3. Write nothing in between.
    solution: |
      1. Stop server 3, and drop both PROPOSAL messages.
      2. Run to rest. Server 2 leads, without w2.
      3. Start server 3, and run to rest.

      No promise is broken, since the client was never told that w2 had succeeded.
  keep:
    title: Keep an orphan
    text: |
      Many articles say that a proposal which only the old leader has logged is always discarded. Put that to the test.

      Here is the same orphan. Server 3 has stopped with w2 in its log, and both proposals are lost. Servers 1 and 2
      have not noticed yet.
    goal: Get w2 committed after all.
    hints:
      - A new leader commits its whole log. Who would have to win?
      - If servers 1 and 2 begin a new epoch first, their votes beat server 3's. Do not let them.
    solution: |
      1. Stop server 2, so that server 1 has no majority without server 3.
      2. Start server 3, and run to rest.

      The epochs are equal, so server 3 wins on its zxid, and w2 is committed. The same can happen when a whole ensemble
      restarts after a power cut.
  mode:
    title: The third way
    text: |
      DIFF adds to a log, and TRUNC cuts it back. A leader can also send **SNAP**: a snapshot of its whole tree, to
      replace all that the follower has.

      Server 3 has stopped with the orphan w2 again. This time the new leader has since committed w3, in epoch 2. Now
      server 3 starts.
    question: How does the leader bring server 3 into line?
    options:
      DIFF: DIFF, with w3
      TRUNC: TRUNC, and then w3
      SNAP: SNAP
    hints:
      - Server 3 will report the zxid 1.2. The leader's log goes from 1.1 straight to 2.1, in another epoch.
    solution: |
      With SNAP. TRUNC and then w3 would give the same tree, but ZooKeeper does not combine them across a change of
      epoch. On a real ensemble this is the usual case, because even opening a session is a write.
  window:
    title: Too far behind
    text: |
      To make a DIFF, a leader keeps its last 500 commits in memory. This one keeps only its last 3. The follower's last
      zxid must be among them.

      Otherwise a real leader tries its log on disk, and sends SNAP if that part is gone or too large. The playground
      goes straight to SNAP.
    goal: Have a follower get SNAP because it has fallen too far behind.
    hints:
      - Stop a follower, and write until w1 is no longer among the leader's last three commits.
    solution: |
      1. Stop server 1.
      2. Write three times through server 3, and run to rest.
      3. Start server 1, and run to rest.

      After only two writes it would get a DIFF.
notes:
  elected: Server 1 connects to its new leader. Its FOLLOWERINFO tells the highest epoch that it has accepted so far.
  new-epoch: Server 2 picks an epoch higher than any that this majority has accepted, and sends it in LEADERINFO.
  accepted: With this acceptedEpoch, server 1 refuses any leader of an older epoch. Its answer, ACKEPOCH, also says where its log ends.
  diff: Discovery is over. Server 1 is only a little behind, so it gets a DIFF, which means just the writes that it lacks.
  in-memory: Server 1 now has w2 in memory. NEWLEADER comes next, and means that the history is complete.
  current: Server 1 saves w2 first, and then the new currentEpoch. Only then does it send ACK.
  serves: A majority now has the leader's history on disk. UPTODATE tells the follower that it may serve too.
  done: Both servers hold w1 and w2, and serve clients in epoch 2.
  newer-log: Server 1 wins because of w2. Its log does not say whether w2 was committed.
  took-effect: The client got an error, and yet w2 has taken effect. ConnectionLoss never tells you that a write has failed.
  without-it: Server 2 leads epoch 2, and has never heard of w2.
  truncated: Server 3's log went further than its leader's, so w2 is cut off.
  adopted: Server 3 leads again. The orphan is now committed, on a majority of the disks.
  whole-tree: The leader cannot find the zxid 1.2 in its own history, and sends its whole tree.
  out-of-window: Server 1's log ended at w1, and the leader had only w2, w3 and w4 at hand. So it sent a SNAP.
  no-answer: The leader has stopped. Of the servers that are running, only server 1 has w2.
  orphaned: Only server 3's disk has w2. The two CLOSE messages will tell the followers that their connections have ended.
  moved-on: Servers 1 and 2 have w1 and w3. Server 3 has w1 and w2.
  replaced: The snapshot has replaced server 3's history. It has w3 now, and no w2.
traces:
  three: The handshake, message by message
  half-way: One follower has the proposal
  proposed: A write has been proposed
  lost: The orphan is lost
  orphan: An orphan
  kept: The orphan is kept
  snap: The new leader has moved on
  small-window: A leader that keeps three commits
  far-behind: Too far behind
labels: {three: Three servers, small-window: Three commits kept}
remember:
  - A new leader serves only once a majority has accepted its epoch and saved its history.
  - The winner's whole log is committed. An unfinished write is kept if the winner has it, and discarded if not.
  - So after `ConnectionLoss`, a write may be gone or may take effect later. Your code must find out which.
  - DIFF sends what a follower lacks, TRUNC cuts off what it has too much, and SNAP replaces everything.
