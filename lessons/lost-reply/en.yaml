title: The lost reply
summary: ConnectionLoss does not mean that the call failed. A blind retry can lock you out.
stages:
  watch:
    title: Just try again?
    text: |
      When a connection drops, the call in flight ends with `ConnectionLoss`. The session usually lives on, so this
      sequential lock simply retries.

      In this run A's `create` is lost on its way to the server, and the retry does no harm.
  break:
    title: The other half of the journey
    text: |
      A call can also be lost on its way **back**. The client gets the very same error.

      Each client's menu has **Lose request** and **Lose reply**.
    goal: Leave the clients waiting for ever, without crashing anyone.
    hints:
      - Which call here does harm if it is carried out twice?
      - Choose Lose reply on A before its first step. Then step both clients as far as they go.
    solution: |
      A's first create succeeded, unknown to A. The retry makes a second node, and A waits behind its own first one.
  fix:
    title: Sign your node
    text: |
      After `ConnectionLoss`, A must find out whether its node was made. But ZooKeeper chose the node's number, and
      that was in the lost reply.
    goal: Serve both clients and leave no node, whichever request or reply is lost.
    hints:
      - A chooses the rest of the name. `unique_id()` gives a string that no one else will use.
      - After a lost create, look through `line_up(zk)` for your id, and create again only if it is not there.
    solution: |
      Put a unique id in the name, and look for it before retrying. Sync first: the client may have moved to a member
      that has not applied the create yet.
notes:
  lost-request: The tree has not changed. You can see that, but A cannot.
  retried: A has reconnected with the same session, and its retry makes its only node.
  fine: Both were served. The retry looks right.
  lost-reply: The node is there. A saw only ConnectionLoss, and does not know the node's name.
  twice: Now A has two nodes, and believes that it has one.
  own: A is waiting for a node of its own. That node will go only when A's session does.
  stuck: The session is healthy, so no timeout will ever clear this.
  named: The reply is lost again, but this time the name holds an id that A chose.
  found: A finds its id in the list, and does not create again.
traces:
  request: The request is lost
  taught: The reply is lost
  corrected: The reply is lost, and A looks
labels:
  served: Every live client is served
  empty: No node is left behind
  unserved: A client ended without ever getting the lock.
  left-behind: Everyone has finished, but a node is still in the queue.
  order id: order id
remember:
  - "`ConnectionLoss` means **unknown**: the call may or may not have happened."
  - Reads are safe to retry. A sequential create is not.
  - Put a unique id in the name and look for it. Curator calls this `withProtection()`.
java:
  - zk.create("/locks/" + UUID.randomUUID() + "-", null, acl, CreateMode.EPHEMERAL_SEQUENTIAL)
  - catch (KeeperException.ConnectionLossException e)
