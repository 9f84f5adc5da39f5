title: Connecting
summary: Meet a client, a server and the session between them.
stages:
  watch:
    title: Hello, ZooKeeper
    text: |
      ZooKeeper is a server that keeps a little shared data, so that programs on different machines can agree on things.

      A program that uses it is a **client**. This run has one, A. Its code is the **recipe**, in a small language
      like Python, and it really runs.

      Before anything else, a client needs a **session**, the server's record that it is there.

      Press **Step**, under the picture, to move the run on one action at a time.
  early:
    title: Too early?
    text: |
      In Java, `new ZooKeeper(…)` returns at once, and connects in the background.

      This recipe does not wait. Its first call, `exists`, asks whether a node is there while A is still `CONNECTING`.
    question: What happens to that call?
    options:
      ConnectionLoss: It fails with ConnectionLoss
      OK: It waits for the connection, then works
      SessionExpired: It fails with SessionExpired
    hints:
      - The client library keeps a queue of requests to send.
    solution: |
      It works. The library queues the call, and sends it once there is a session.
  fail:
    title: Nobody answers
    text: |
      Getting a handle proves nothing. The constructor succeeds even when no server can be reached. A call
      made then fails, with the error `ConnectionLoss`.

      Now you are in charge. The buttons on A's card move it, or make things go wrong for it.
    goal: Make one of A's calls fail with ConnectionLoss.
    hints:
      - Press **Cut** on A's card to take its network away, then step A.
    solution: |
      Cut A, then step it. No event says that an attempt to connect failed; A finds out when a call does.

      From 3.9.3 the Java client also gives up after 4/3 of its timeout, and then reports `Expired`.
  twice:
    title: Connected again?
    text: |
      An event has a **type**, which says what happened, and a **state**, which says how the connection is. This watcher
      looks only at the state.

      A has said "connected!" once. It has also asked, with `watch=True`, to be told when `/hello` appears. Now it
      creates that node.
    question: How often does A say "connected!" in all?
    options:
      1: Once, since it connected once
      2: Twice
    hints:
      - How is the connection when the news about `/hello` arrives?
    solution: |
      Twice. News about a node has the state `SyncConnected` too. Only an event of type `None` is about the connection
      itself.
  timeout:
    title: You ask, the server decides
    text: |
      A session ends if the server hears nothing from its client for a while. That time is the **timeout**.

      Each client asks for one when it connects. A, B and C have their answers. D asks for 60,000 ms, a full minute.
    question: What timeout does D get?
    options:
      60000: 60 s, as it asked
      4000: 4 s, like B and C
      40000: 40 s
    hints:
      - This server counts in ticks of 2 s. It allows no fewer than 2, and no more than 20.
    solution: |
      40 s. With the sample configuration's `tickTime=2000`, a timeout is held between 4 s and 40 s, and no error says so.
      Where `tickTime` is not set, a tick is 3 s.
notes:
  begin: A has a handle, the object that it talks to ZooKeeper through, but no session yet. It waits at a latch, a gate that starts shut.
  session: The ring around A is the time its session has left. The library keeps it full by sending pings.
  told: News comes as an event, to a function called the watcher. SyncConnected means "connected", so it opens the latch.
  go: The watcher ran on a thread of its own, the event thread. Now the recipe's main thread, the application thread, can go on.
  created: ZooKeeper keeps data in nodes, named like files. Any other client could now read this one.
  read: Each call is a request to the server, and a reply.
  closed: The session is over. The node stays on the server.
  not-yet: A is still connecting, and is about to make a call.
  queued: The call waited for the session, then worked. Its answer, "no such node", is not an error.
  no-server: A cannot reach any server. Its watcher is told nothing at all.
  lost: A failed call is the first sign of trouble.
  once: A has connected, and says so. It has also asked to hear when /hello appears.
  twice: A says "connected!" again, on news about a node. Such events carry SyncConnected too, so check that the type is None.
  as-asked: A asked for 5 s, and got it.
  raised: Half a second is too short for this server. B gets its minimum, 4 s.
  lowered: D gets the server's maximum, 40 s, and no warning.
  null-watcher: The watcher given to the constructor is the default watcher. A has none, which is allowed.
  illegal: The create worked. But the next call asks for the default watcher, and Java throws IllegalStateException.
traces:
  hello: A first session
  hasty: A call before the session
  no-server: No server to be reached
  too-wide: Saying "connected" twice
  timeouts: Timeouts asked and granted
  no-watcher: No default watcher
labels:
  hello: Hello
  hasty: No waiting
  timeouts: Timeouts
  no-watcher: No watcher
  handle: A's handle
  state: State
  session: Session
  open: open
  ended: ended
  none yet: none yet
  timeout: Timeouts, in ms
  asked: Asked for
  granted: Granted
  connected!: connected!
remember:
  - The constructor returns before there is a session, even if no server is there.
  - You are connected when an event has type `None` **and** state `SyncConnected`.
  - The server decides the timeout, from 2 to 20 ticks. Read back what you got.
  - You may list several servers. The client talks to one of them at a time.
java:
  - new ZooKeeper("zk1:2181,zk2:2181,zk3:2181", 30000, watcher)
  - zk.getState()
  - zk.getSessionTimeout()
  - zk.close()
