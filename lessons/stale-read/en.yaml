title: The stale read
summary: A write has succeeded, and another client cannot see it yet.
stages:
  watch:
    title: Reads do not ask the leader
    text: |
      A shop saves an order in ZooKeeper, and then tells the warehouse by some other route.

      A write waits for a majority. A **read** is answered at once by the member that the client is on, from that
      member's own copy. That is why reads are fast.
  break:
    title: A majority is not everyone
    text: |
      A's write succeeds as soon as two of the three members have it. The third may be busy, or on a slow link.

      Choose **Hold** in a follower's menu to make it lag.
    goal: Make B fail to find an order that A has already saved.
    hints:
      - Which member is B on?
      - Hold member 2 first. Then step A to its end, and B to its end.
    solution: |
      With member 2 behind, B reads an older tree, in which the order does not exist yet.
  fix:
    title: Catch up before you read
    text: |
      ZooKeeper promises that a client sees its **own** writes, and never goes back in time. It does not promise that
      a client sees what others have just written.
    goal: B finds the order even when a follower lags.
    hints:
      - "After `sync`, a client's next read waits until its member has caught up with the leader."
    solution: |
      Call {{`zk.sync(path, callback, null)`|`zk.sync(path)`}} between getting the message and reading.
notes:
  begin: A is on member 1 and B on member 2.
  committed: The write is committed, and this time every member has applied it.
  told: B knows of the order from a message that ZooKeeper never saw.
  local: Member 2 answered by itself, with no word to the leader.
  without-two: The write is committed and A has its answer. Member 2 has not applied it.
  stale: The order exists, and B is told NoNode. No promise was broken; B read the recent past.
  synced: The sync made member 2 apply what the leader had committed.
  fresh: Now B's read is at least as new as the message.
traces:
  calm: When no member lags
  taught: B reads the past
  corrected: B syncs first
labels:
  fresh: B sees what it was told about
  delivered: B reads the order
  stale: The order is committed, but B's member does not have it yet.
  undelivered: The run ended without B reading the paid order.
  invented: Client B ended with a value that the order does not have.
  /orders/42: /orders/42
  committed: Committed
  seen: B read
  message: message
remember:
  - Writes are in one order for everyone. **Reads may lag.**
  - If news of a write comes by another route, `sync` before you read. Or wait for the node with a watch.
  - "`sync` does not ask a quorum, so on a real ensemble it can still miss a write in rare races. Where that matters, make the read part of a write, such as a `multi` with a version check."
java:
  - zk.sync(path, callback, null)
  - zk.getData(path, false, stat)
