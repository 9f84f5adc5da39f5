title: Reading old data
summary: One client's write has succeeded, and another client cannot see it yet.
stages:
  watch:
    title: How reads are answered
    text: |
      A shop saves an order in ZooKeeper, and then tells the warehouse by another route, such as an HTTP call.

      A write needs a majority of the servers. A read does not: the client's own server answers it from its own copy
      of the tree.
  break:
    title: A server falls behind
    text: |
      A server first **logs** a write on its disk, and later **applies** it to its tree. The writer does not wait
      until every server has applied it, so a busy follower can **lag** behind.

      You can hold a follower back, so that it applies nothing.
    goal: Make client B fail to find an order that client A has already saved.
    hints:
      - Which server answers client B's read?
      - That server must be behind before client A writes.
    solution: |
      Hold server 2 back. Run client A twice, and then run client B twice. Client B reads an older tree, in which the
      order does not exist yet.
  fix:
    title: Catch up before reading
    text: |
      ZooKeeper promises that a client sees its own writes. It does not promise that a client sees what another has
      just written. The call `sync` makes the client's server catch up with the leader.

      Change {{`read`|`warehouse`}} so that it finds the order.
    goal: Make client B read the order's real status, even when a follower lags.
    hints:
      - A session's calls are carried out in order. A read that is sent after a `sync` waits for it.
      - "{{In Java, `sync` returns at once, and takes a function to call when it is done. That function can be empty: `(code, synced, context) -> { }`.|`zk.sync` takes the path that you are about to read.}}"
    solution: |
      Call {{`zk.sync(path, (code, synced, context) -> { }, null)`|`zk.sync(path)`}} just before the read. It also works to wait for the node with a watch, or to read again until it is there.
notes:
  begin: Client A is the shop, and uses server 1. Client B is the warehouse, and uses server 2.
  committed: Client A has saved the order, with the status "paid". This time, every server has the new node at once.
  sent: Client A sends the warehouse a message, which does not go through ZooKeeper.
  told: Client B receives the message, so it knows that the order exists.
  local: Client B reads the order. Server 2 answered by itself, without asking the leader.
  without-two: Client A's write has succeeded, but server 2 has not applied it to its tree yet.
  stale: Client B is told NoNode, although the order exists. It has read the tree as it was a moment ago.
  synced: Client B's sync has made server 2 catch up with the leader.
  fresh: Client B finds the order, because its read is now at least as new as the message.
traces:
  calm: No server lags
  taught: Client B reads old data
  corrected: Client B syncs first
labels:
  fresh: Client B sees what it was told about
  delivered: Client B reads the order
  stale: The order has been saved, but client B was told that it does not exist.
  undelivered: The run ended, and client B had not read the order.
  invented: Client B ended with a value that the order does not have.
  /orders/42: /orders/42
  committed: Saved
  seen: Client B read
  message: message
remember:
  - All servers apply writes in the same order, but a read may show a slightly older tree.
  - If you hear of a write by another route, call `sync` before you read, or wait for the node with a watch.
  - "`sync` asks the leader, not a majority. Just as the leader is being replaced, it can [still miss a write](../split-brain/). Only a write, such as one with a version check, is certain to act on the latest data."
