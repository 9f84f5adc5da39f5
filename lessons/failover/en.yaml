title: When a server fails
summary: Follow a client whose server stops, and restart an ensemble one server at a time.
stages:
  watch:
    title: Moving to another server
    text: |
      A client's connect string lists every server, and the client talks to one of them. Its session belongs to the
      whole ensemble, so it can carry on elsewhere.

      Java tries the servers in a random order. Here the order is fixed, so that you can follow it.
  leader:
    title: The leader stops
    text: |
      Client A is connected to server 1, which is a follower. Server 3 is the leader, and is about to stop.
    question: What happens to client A?
    options:
      nothing: It notices nothing
      blip: It is briefly disconnected
      expired: Its session expires
    hints:
      - Can a follower without a leader be sure that its copy of the tree is up to date?
    solution: |
      It is briefly disconnected. Servers serve nobody while they choose a new leader, so **every** client loses its
      connection. The clients then reconnect, and keep their sessions.
  tour:
    title: Move a client twice
    text: |
      Client A starts on server 1. When it loses a server, it tries the next one in the order 1, 2, 3. You can stop
      servers, and start them again.
    goal: Get client A onto server 3, with its first session and its node /workers/a.
    hints:
      - Run client A once, so that it has its node. Then stop the server that it is on.
      - With two servers stopped there is no quorum. Start the first again before you stop the next.
    solution: |
      Run client A once. Stop server 1, start it again, and then stop server 2. This is how an ensemble is upgraded,
      one server at a time.
notes:
  begin: Client A will connect to server 1, and client B to server 2. Server 3 is the leader.
  on-all: Client A has created an ephemeral node. Every server knows of that node, and of the session that owns it.
  settled-in: Client A has set a watch on /config. Only its own server knows of the watch.
  moved: Client A has lost server 1. Its library has moved to server 2, resumed the session there, and set the watch again.
  dropped: Client A's watcher is told Disconnected.
  blip: Client A's watcher is told SyncConnected. Those two events are all that its code sees of the move.
  restored: Client B changes /config. The watch fires, although the server on which it was first set has stopped.
  heard: Client A hears of the change. It has lost nothing by the move.
  election: The two remaining servers have chosen a new leader. They prefer the one with the newest changes, and then the higher number.
  everyone: Client A was disconnected and has reconnected, although its own server never stopped.
  epoch: Client B has written under the new leader. A zxid starts with a number that rises with each leader, so zxids still only rise.
  follower: The old leader comes back as a follower, and is sent the changes that it missed.
  stays: Client A stays on server 2. A client does not move back by itself.
  arrived: Client A has moved twice, and still has the same session.
traces:
  recipe: A follower stops
  leader: The leader stops
  tour: One server at a time
labels:
  told: What client A's watcher was told
remember:
  - A session belongs to the ensemble. A client that moves to another server keeps its nodes and its watches.
  - "`Disconnected` is routine, since every change of leader causes one. Your code must expect it. A later lesson shows [what the servers do meanwhile](../recovery/)."
  - A client never moves to a server whose tree is older than what the client has already seen.
