title: Two leaders at once
summary: Cut the leader off from the others, and find out what it can still do.
stages:
  watch:
    title: A leader is cut off
    text: |
      When a server stops, its connections close, and the others notice at once. When the network fails, nobody is told.
      Messages just stop coming.

      So the leader and its followers exchange heartbeats. Each side gives up on the other after a silence of
      `syncLimit` ticks. Here that is five ticks, or 2.5 seconds.
  two:
    title: Make two leaders
    text: |
      Two servers that both act as leader are called a **split brain**. Many articles say that ZooKeeper never has two
      leaders at once. But each server goes by its own timer.

      Select a server to cut it off, stop it or start it. Let time pass with "Wait a tick". "Run to rest" would run past
      the moment that you are looking for.
    goal: Have two servers serve as leader at the same moment.
    hints:
      - Once it is cut off, server 3 goes on leading for about five ticks. The other two must elect a leader sooner.
      - A server that restarts does not wait for its old leader. It begins an election at once.
    solution: |
      1. Cut off server 3.
      2. Stop and start server 1, and then server 2.
      3. Press "Wait a tick".

      Server 2 leads epoch 2, while server 3 still leads epoch 1. "End timer" on both followers has the same effect as
      restarting them.
  commit:
    title: A write to each
    text: |
      Server 3 is cut off, and still leads epoch 1. Server 2 leads epoch 2, with server 1 as its follower. The client
      can reach both leaders, and is about to send a write to each.
    question: Which of the writes succeed?
    options:
      2-3: Both
      2: Only the one through server 2
      3: Only the one through server 3
      none: Neither
    hints:
      - Each leader logs its write and proposes it. What does it need next?
    solution: |
      Only the one through server 2. Server 3 proposes its write too, but no ACK comes. Healing the links would not help
      it, because servers 1 and 2 have accepted epoch 2 and will follow no older leader.
  stale:
    title: A stale read after sync
    text: |
      It is often said that a read after `sync` always sees every write that has succeeded. Such a read is called
      **linearizable**. But `sync` only catches up with a leader, and a leader asks nobody whether it still leads.

      Servers 2 and 3 both lead again. Server 3 will give up in about four ticks, so do not run to rest.
    goal: Use "Sync, read", and have it miss a write that was already promised.
    hints:
      - First get a write promised. Only one of the leaders can do that.
      - Then ask the other leader.
    solution: |
      1. Write through server 2, and press "Wait a tick". Now w2 is promised.
      2. Choose server 3 under Client, and press "Sync, read".

      Server 3 has never heard of w2, and answers without it.
notes:
  ready: All three servers have the write w1. Now the network is about to fail.
  cut: Server 3 can reach no other server, and does not know it. The client can still reach it.
  still-reads: A read needs no other server, so it works as before.
  stuck: Server 3 even takes a write. Its proposals wait on the cut links, so no ACK can come.
  silence: Two seconds have passed in silence. The timers have nearly run out, and the client is still waiting.
  new-leader: Servers 1 and 2 have elected a new leader. Server 3 has given up for lack of a majority, and dropped its client.
  rejoined: Server 3 comes back as a follower, and has to cut w2 out of its log. The client was never promised that write.
  both-lead: Servers 2 and 3 both serve as leader, each in its own epoch.
  both-proposed: Each leader has logged and proposed a different write.
  one-commits: Server 2 has an ACK from server 1, and commits. Server 3 has only its own disk.
  one-leader: Server 3 gives up, and its write ends with ConnectionLoss. There were two leaders, but only one could commit.
  stale: The client was promised w2 and has called sync, and still does not see it.
traces:
  three: A leader is cut off
  settled: Three servers at rest
  two: Two leaders
  commit: A write to each leader
  stale: A stale read after sync
labels: {three: Three servers}
remember:
  - For a few ticks, two servers can both act as leader. Only the one with a majority can commit.
  - A leader that is cut off answers reads until about `syncLimit` ticks have passed. With the usual settings that is 10 seconds.
  - "`sync` asks no majority, so a read after it can still be stale. Where that matters, write with a version check."
