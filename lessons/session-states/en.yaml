title: What a client knows
summary: "Follow a lost connection from the client's side: which events it gets, and what a failed call means."
stages:
  watch:
    title: Disconnected, and back
    text: |
      You can see the whole picture, but a client cannot. All that it learns about its connection is the **state** in
      each event.

      Client A's watcher prints those states. Its session timeout is 4 seconds, and its network is about to fail for
      2.
  guess:
    title: Twelve seconds away
    text: |
      Client A's connection is cut again, and this time it stays cut. Twelve seconds pass, which is three times its
      session timeout. Client A uses version 3.8 of ZooKeeper's Java library.
    question: What is the last state that client A has been told?
    options:
      Expired: Expired
      Disconnected: Disconnected
      Closed: Closed
    hints:
      - Who decides that a session has expired, and how would the news reach the client?
    solution: |
      It is still `Disconnected`. The server ends the session, but it cannot tell a client that it cannot reach.

      From version 3.9.3, the library also gives up by its own clock, after four thirds of the timeout. Even then,
      other clients may know before it does.
  expire:
    title: Hearing of the expiry
    text: |
      There is a state for an expired session, called `Expired`. Find out what has to happen before a client receives
      it.
    goal: Make client A receive the state Expired.
    hints:
      - Run client A once, so that it has a session. Then cut its connection, and let time pass until the session ends.
      - The news has to come from the server, so client A needs its network back. **Heal** gives it back.
    solution: |
      Run client A once. Cut its connection, let 6 seconds pass, and heal the connection. `Expired` is the server's
      answer to a client that reconnects too late.
  tour:
    title: Starting a new session
    text: |
      After `Disconnected`, the library reconnects by itself. After `Expired` it does not, and the handle is finished
      for good.

      Your code must then make a new handle, and create its ephemeral nodes and set its watches again.
  request:
    title: A request is lost
    text: |
      A connection can also fail in the middle of a call. The call then ends with the error `ConnectionLoss`, and the
      library does not send it again.

      Here the request is lost on its way to the server.
  reply:
    title: A reply is lost
    text: |
      Client A makes the same call. This time the request arrives, and the server creates `/order`. The connection
      fails just afterwards, while the reply is on its way back.
    question: How does client A's call end?
    options:
      OK: With success
      NodeExists: With NodeExists
      ConnectionLoss: With ConnectionLoss
    hints:
      - What does client A itself see, in this run and in the one before?
    solution: |
      It ends with `ConnectionLoss`, exactly as before. So that error means "unknown", not "failed". A read is safe to
      **retry**. Before you retry a write, find out whether the first attempt happened.
  review-1:
    title: "Review: after a crash"
    text: |
      Three questions end this chapter. Client A owns the ephemeral node `/a`, and has a session timeout of 4 seconds.
      It has just crashed.
    question: Is /a still there 2 seconds later?
    options:
      there: Yes, it is there
      gone: No, it has gone
    hints:
      - Can the server tell a crash from a brief loss of the network?
    solution: |
      Yes, it is there. The server waits for the whole timeout, because the client might still reconnect.
  review-2:
    title: "Review: a quick restart"
    text: |
      Client A created the ephemeral node `/a`, crashed, and was restarted one second later. Its session timeout is 4
      seconds. Its code starts from the top, and tries to create `/a`.
    question: How does that call end?
    options:
      OK: With success
      NodeExists: With NodeExists
      SessionExpired: With SessionExpired
    hints:
      - The restarted client has a new session. What has become of the old one?
    solution: |
      It ends with `NodeExists`. The node belongs to the old session, which has not expired yet. When that session
      does expire, the node will go, although client A is running.
  review-3:
    title: "Review: the old handle"
    text: |
      Client A was cut off for 12 seconds, with a session timeout of 10. Its network is working again. Now it makes a
      call on the same handle as before.
    question: How does that call end?
    options:
      SessionExpired: With SessionExpired
      ConnectionLoss: With ConnectionLoss
      OK: With success
    hints:
      - Does the library ever open a new session by itself?
    solution: |
      It ends with `SessionExpired`, and so will every later call on this handle. Only a new handle gets a new
      session.
notes:
  begin: Client A will create an ephemeral node, and client B will watch it.
  connected: Client A is told SyncConnected, which means that it has a connection and a session.
  announced: Client A has created the ephemeral node /a.
  watching: Client B has set a watch on /a, so it will be told if the node goes.
  cut: Client A's connection has failed. Its session and its node are still there.
  disconnected: Client A is told Disconnected. From now on, it cannot know whether its session is still alive.
  in-time: Client A's library keeps trying to reconnect. Two of the session's four seconds have passed.
  same-session: Client A is told SyncConnected again, and has the same session as before. Client B noticed nothing.
  cut-again: Client A's connection is cut, and will stay so.
  server-decides: Client A's session has expired, and its node has gone. Client B is told so, but client A is told nothing.
  still-disconnected: Client A is still trying to reconnect, to a session that no longer exists.
  ended: Client A's session has expired on the server, and its node has gone. Client A does not know that yet.
  expired: Client A has reached the server, which refuses the old session. Only now does it receive Expired.
  one-round: Client A's code is a loop, which goes round once for each session.
  first-node: Client A has created /a. Its main thread now waits until the session expires.
  outage: Client A is cut off. Its watcher rightly ignores Disconnected, since the session may survive.
  heard: Client A's watcher sees Expired, and opens the latch.
  new-handle: Client A goes round its loop, and makes a new handle.
  second-node: Client A has a new session. A new session owns no nodes, so client A has created /a again.
  about-to-create: Client A is connected, and is about to create /order.
  request-lost: Client A gets ConnectionLoss. You can see that no node was created, but client A cannot.
  not-made: Client A has reconnected, and asks whether /order exists. It does not, so it would be safe to try again.
  reply-lost: Client A gets ConnectionLoss again, although this time /order was created.
  made: Client A asks, and finds that /order is there. Asking is the only way to know.
  crash: Client A has crashed. Two seconds will now pass.
  lingers: The node /a is still there, because its session has not expired yet.
  running-again: Client A is running again, and is about to create /a.
  old-node: Client A is refused. The node of its old session is still there.
  healed: Client A's network is working again, and it is about to make a call.
  finished: Client A's call fails with SessionExpired, without even being sent.
  frozen: Client A freezes, as in a long garbage collection. Its connection stays open.
  gave-up: Client A has heard nothing for over two thirds of its timeout. It drops the connection and makes another, just in time.
  round-trip: Client A has gone from Disconnected back to SyncConnected. That can happen any number of times.
  dead-end: Client A has gone from Disconnected to Expired. From there, the handle has no way back.
  any-password: Client B has logged in with a password, by a method called digest. Any password is accepted.
  auth-failed: Client B names a way of logging in that does not exist. It is told AuthFailed, which finishes the handle too.
  closed: Client C has closed its own handle, and is told Closed.
  after-close: Client C's call on the closed handle gives SessionExpired, although nothing timed out.
  read-only: Client R has connected to the only one of three servers that is still up. That server offers reads only.
  no-writes: Client R can read, although the data may be out of date. It cannot write.
  majority: Client A resumes its session, now that two of the three servers are up. Client R gets a full session too.
  nobody-counts: Client A has been silent for three timeouts, but no server was running to count them.
  intact: Client A still has its session and its node. A long silence does not prove that a session has expired.
traces:
  blip: Disconnected, and back
  outage: Twelve seconds away
  expired: Hearing of the expiry
  renew: Starting a new session
  lost-request: A request is lost
  unknown: A reply is lost
  crashed: After a crash
  restarted: A quick restart
  old-handle: The old handle
  pause: A client freezes
  tour: Five states
  read-only: A read-only server (simulator only)
  servers-down: All servers are down (simulator only)
labels:
  outage: Outage
  renew: New session
  unknown: Lost call
  tour: All states
  read-only: Three servers
  two-views: Two views of client A's session
  told: Client A was told
  server: On the server
  open: open
  ended: ended
  none yet: none yet
  states: The states seen in this run
  who: Who was told
  then: What came next
  needs an ensemble: needs several servers
  not simulated: SASL, not simulated
remember:
  - "`Disconnected` means that the client does not know whether its session is alive. Its ephemeral nodes may go before it hears any more."
  - "`Expired` is final. Make a new handle, and create your nodes and set your watches again."
  - "`ConnectionLoss` means that the call **may or may not** have happened. Find out before you repeat a write."
practice: |
  Open `bin/zkCli.sh` in two windows. Type what follows `1>` in the first, and what follows `2>` in the second. The
  option `-e` makes a node ephemeral.

  ```zkcli
  1> create -e /a
  Created /a
  2> ls /
  [a, zookeeper]
  1> quit
  ...
  2> ls /
  [zookeeper]
  ```

  Now start the first shell again with `bin/zkCli.sh -timeout 10000`, create the node, and end that process with `kill
  -9`. The second window still lists `a` for up to about ten seconds, until the session expires.

  The server allows timeouts of 2 to 20 times `tickTime`. To change those limits, set `minSessionTimeout` and
  `maxSessionTimeout` in `conf/zoo.cfg`, in milliseconds.
