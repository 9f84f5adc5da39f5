title: The lost reply
summary: What a lost connection does to the sequential lock, and how a client finds its own node again.
stages:
  watch:
    title: Just try again?
    text: |
      When a connection drops, the call that is under way ends with `ConnectionLoss`. The session usually survives, so
      this sequential lock simply repeats the call.

      In this run, client A's `create` request is lost on its way to the server.
  break:
    title: Lose the reply
    text: |
      A request can also reach the server, and then its reply can be lost. The client gets the same `ConnectionLoss`, so it
      cannot tell the two cases apart.
    goal: Make a client wait for a node that it created itself.
    hints:
      - Which call in this code does harm if the server carries it out twice?
      - Lose the reply to client A's first call. Then run client A until it waits.
    solution: |
      Lose client A's next reply, and run client A four times. Running client B three times then shows that it is stuck too.

      The first `create` succeeded, but client A does not know that. Its retry makes a second node, which waits behind the first.
  fix:
    title: Recognise your own node
    text: |
      After `ConnectionLoss`, a client must find out whether its node was created. But ZooKeeper chose the node's number,
      and that number was in the lost reply.

      Change `join`.
    goal: Give both clients the lock in turn, and leave no node. Survive two lost requests or replies, or one crash.
    hints:
      - ZooKeeper chooses the number, but who chooses the rest of the name?
      - "Put {{`UUID.randomUUID()`|`unique_id()`}} in the name. Make it once, before the loop."
      - "After `ConnectionLoss`, look for that id in {{`lineUp()`|`line_up(zk)`}}. Create again only if it is not there."
    solution: |
      Put a unique id in the node's name. After each `ConnectionLoss`, list the queue and look for that id. If it is there, that node is yours.
      Otherwise, create the node again.
notes:
  begin: Clients A and B each need the lock once. The queue under /locks is empty.
  will-lose: Client A's next request is going to be lost.
  lost-request: Client A gets ConnectionLoss. You can see that no node was created, but client A cannot.
  retried: Client A has reconnected with the same session. Its second try creates its only node.
  holds: Client A is first in the queue, so it holds the lock.
  waits: Client B has joined the queue, and watches client A's node.
  released: Client A has finished, and has deleted its node.
  second: Client B has listed the queue again, and now holds the lock.
  fine: Both clients have had the lock, and the queue is empty. The retry did no harm in this run.
  lost-reply: Client A gets ConnectionLoss. Its node has been created, but it does not know the node's name.
  twice: Client A now has two nodes, and believes that it has one.
  own: Client A is waiting for its own first node, which will stay until its session ends.
  stuck: Client B waits too. Client A's session is healthy, so no timeout will ever clear the queue.
  named: The reply is lost again. This time the node's name contains an id that client A chose.
  found: Client A finds its id in the list, so it does not create a second node.
traces:
  request: The request is lost
  taught: The reply is lost
  corrected: The client finds its node
labels:
  served: Every running client gets the lock
  empty: No node is left behind
  unserved: A client is still running, but it never got the lock.
  no-session: A client's session has ended, although the rest of its service still needs it.
  left-behind: Nobody is working any more, but a node is still in the queue.
  order id: order id
remember:
  - "`ConnectionLoss` means **unknown**: the call may or may not have happened."
  - A read is safe to repeat, but a sequential `create` is not. Put a unique id in the name, and look for it first. The Curator library calls this `withProtection()`.
  - With several servers, a client may reconnect to one that has not applied the `create` yet. Call `sync` before you look.
