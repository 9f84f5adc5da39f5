title: The path of a write
summary: Follow one write from the client to every disk, and find the moment at which it counts.
stages:
  watch:
    title: Propose, acknowledge, commit
    text: |
      Every write goes through the leader, which sends it to the followers as a **proposal**. Each server first logs it,
      which means saves it to disk.

      When enough have done so, the leader **commits** the write: it declares it final. Only then does a server
      **apply** it to its tree, where reads can see it.
  enough:
    title: How many ACKs?
    text: |
      This ensemble has five servers. The leader, server 5, has logged w1 and proposed it. Its four followers have each
      logged it and sent an ACK. Those will now arrive one at a time.
    question: How many of the four ACKs have arrived when the leader commits?
    options:
      1: One
      2: Two
      3: Three
      4: All four
    hints:
      - A majority of five is three. Whose disks count?
    solution: |
      Two. Some articles say that all followers must acknowledge a write, and others that most of the followers must.
      In fact it takes a majority of all five servers, and the leader's own disk is one of them.
  order:
    title: Two writes
    text: |
      The leader has proposed w1. Both its PROPOSAL messages are about to be delayed for half a second. Meanwhile the
      client sends a second write, w2, and nobody delays that.
    question: What is committed in the end, and in which order?
    options:
      w2-w1: First w2, then w1
      w1-w2: First w1, then w2
      w2: Only w2
    hints:
      - The leader sends a follower all its proposals over one TCP connection. Can one message overtake another on it?
    solution: |
      First w1, then w2. Messages on one connection keep their order, and the leader commits only in the order of the
      zxids. So every server applies the same writes in the same order.
  open:
    title: On every disk, and not committed
    text: |
      The leader cannot see its followers' disks. It knows only what their ACKs tell it.

      The write w1 has just been proposed. Step moves every message one hop. Select a message to delay it. "Wait a tick"
      lets one **tick** pass, the servers' unit of time, which is half a second here.
    goal: Wait a tick, and end it with w1 in all three logs but not committed.
    hints:
      - Let both proposals arrive. Which messages must the leader then not get?
    solution: |
      1. Press Step once, so that both followers log w1.
      2. Select each of the two ACKs, and press Delay.
      3. Press "Wait a tick".

      One ACK would be enough for a commit, so you must delay both.
  unseen:
    title: Logged, but not seen
    text: |
      A server answers a read from its own tree, and asks nobody. A follower applies a write to its tree only when the
      COMMIT reaches it.

      The ensemble is at rest, and server 3 leads. Under Client you can write and read through any server.
    goal: Have a read miss a promised write, on a server that has that write in its log.
    hints:
      - The client is promised a write once its own server has applied it. Which server applies a write first?
      - Write through the leader, and go on with Step, not "Run to rest". Stop as soon as the write is promised.
    solution: |
      1. Write through server 3.
      2. Press Step twice. Now w1 is promised, and the COMMITs are still in flight.
      3. Read through server 1.
  sync:
    title: Catching up with sync
    text: |
      The write w1 is promised, but its COMMIT to server 1 is delayed. A read there has just missed it.

      Now the client calls `sync` on server 1, and then reads again. A follower passes a `sync` on to the leader, and
      holds the read until the leader's answer is back. The COMMIT stays delayed for half a second more.
    question: When is the second read answered, and what does it see?
    options:
      early-old: Before the COMMIT arrives, without w1
      early-new: Before the COMMIT arrives, with w1
      late-new: After the COMMIT arrives, with w1
    hints:
      - The leader's answer takes the same connection as the COMMIT.
    solution: |
      After the COMMIT arrives, with w1. The leader's answer carries no data. It only travels behind every COMMIT that
      the leader has sent, so the follower has applied those by the time it answers the read.
notes:
  ready: The client is about to write through server 1, which is a follower.
  request: This write is called w1. A follower cannot decide on it, and passes it to the leader.
  proposal: The zxid fixes the write's place in the order. It is in the leader's log, and in nobody's tree.
  ack: An ACK, or acknowledgement, tells the leader that the write is on this follower's disk.
  commit: Two of three disks have w1, and that is enough. The leader applies it, and sends COMMIT to its followers.
  promised: The client now knows that w1 has succeeded, which its list calls promised. Server 2 has not even heard of w1 yet.
  slow: Server 2 is late, but it has held nobody up.
  everywhere: All three servers have now logged and applied w1.
  two-disks: With the leader's own, that makes two disks of five.
  three-disks: The second ACK makes three disks of five. The leader commits, with only half of its followers heard from.
  behind: The proposals of w2 cannot overtake those of w1, so nothing is committed.
  in-order: The followers have logged and acknowledged in order, and the leader commits in order.
  unheard: All three have logged w1, but the leader does not know that. The client has no answer yet.
  not-applied: Server 1 has w1 on its disk, but does not know yet that it is committed.
  queued: The leader has answered the sync, but its answer waits behind the COMMIT. So the read waits too.
  four-acks: Four ACKs are on their way to the leader.
  not-needed: The last two ACKs came after the commit, and changed nothing.
  same-order: Every server has applied w1, and then w2.
  caught-up: The COMMIT has arrived, and then the leader's answer. So this read sees w1.
traces:
  three: One write, message by message
  five: Four ACKs
  settled: Three servers at rest
  proposed: A write has been proposed
  open: On every disk, and not committed
  unseen: Logged, but not seen
  sync: A read after sync
  order: Two writes
labels: {three: Three servers, five: Five servers}
remember:
  - "A write goes PROPOSAL, ACK, COMMIT. A server logs it before it acknowledges, and applies it after the commit."
  - A commit needs a majority of the servers that vote, and the leader counts as one. It does not wait for the rest.
  - Writes are committed in the order of their zxids.
  - A read asks nobody, so it may miss a committed write. With `sync` first, a follower catches up with its leader.
