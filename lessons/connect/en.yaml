title: Connecting
summary: Open a session with the server, and learn how a client knows that it is connected.
stages:
  watch:
    title: A first session
    text: |
      Before a client can do anything, it needs a **session**: the server's record that this client is there.

      In Java, `new ZooKeeper(…)` asks for one. The object that it returns is the **handle**, and every call goes
      through it.
  early:
    title: Calling without waiting
    text: |
      The constructor returns at once, and connects in the background. This code does not wait for that. Its first
      call is `exists`, which asks whether a node is there.
    question: Client A has no session yet. What happens to the call?
    options:
      ConnectionLoss: It fails at once
      OK: It waits, and then works
      SessionExpired: It waits, and then fails
    hints:
      - ZooKeeper's client library keeps a queue of requests to send.
    solution: |
      It waits, and then works. The client library holds the request until there is a session. That is why most code
      in this course does not wait for the connection first.
  fail:
    title: When no server answers
    text: |
      The constructor succeeds even if no server can be reached. Only a call shows the problem, by failing with the
      error `ConnectionLoss`.

      You can now cause a **fault**, which is anything that goes wrong. **Cut** breaks a client's connection, like
      pulling out its network cable.
    goal: Make client A's first call fail, before it has ever had a session.
    hints:
      - Take client A's network away before it does anything. If it has connected already, press **Start over**.
    solution: |
      Cut client A's connection, and then run client A once.
  twice:
    title: Two kinds of event
    text: |
      A client can also ask for an event when a node changes. That request is called a **watch**.

      Client A's watcher has printed "connected!" once. Its `exists` call has set a watch on `/hello`, and now it
      creates that node.
    question: How many times does client A print "connected!" in all?
    options:
      1: Once
      2: Twice
    hints:
      - Every event has a **type**, which says what happened, and a **state**, which describes the connection. Which one does this watcher test?
    solution: |
      Twice. Every event has a **type**, which says what happened, and a **state**, which describes the connection. An
      event about a node has the state `SyncConnected` too. Only the type `None` means that the event is about the
      connection itself.
  timeout:
    title: The session timeout
    text: |
      The server ends a session if it hears nothing from the client for some time. That time is the **session
      timeout**, and each client asks for one when it connects.

      The table shows what three clients got. Client D will ask for 60 seconds.
    question: Which timeout does client D get?
    options:
      4000: 4 seconds
      40000: 40 seconds
      60000: 60 seconds
    hints:
      - This server counts time in **ticks** of 2 seconds. It allows a timeout of 2 to 20 ticks.
    solution: |
      40 seconds. The server counts time in **ticks**, here of 2 seconds each, and allows a timeout of 2 to 20 ticks.
      It changes any other value without reporting an error.
notes:
  begin: Client A has a handle, but no session yet. Its main thread waits at a latch (Java's CountDownLatch), a gate that another thread must open.
  session: Client A now has a session. The client library keeps it alive by sending regular heartbeats to the server.
  told: Client A gets the news as an event. Events go to its watcher, a piece of its code that here opens the latch.
  go: Client A's main thread can go on. The watcher ran on a second thread, which is called the event thread.
  created: The node /hello now exists, and holds the text "world". Any other client could read it.
  read: Client A reads the data back. Each call is one request to the server, and one reply.
  closed: Client A has closed its session. This kind of node stays on the server afterwards.
  not-yet: Client A is still connecting, and is about to make a call.
  queued: Client A's call waited for the session, and then worked. The reply says that there is no such node.
  no-server: Client A cannot reach any server. No event tells it so.
  lost: Client A's call has failed with ConnectionLoss. That is the first sign of trouble.
  once: Client A has printed "connected!" once, and is watching /hello.
  twice: Client A prints "connected!" again, although this event is about a node. Its watcher never looks at the event's type.
  as-asked: Client A asked for 5 seconds, and got them.
  raised: Client B asked for half a second, and got 4 seconds.
  d-asks: Client D is next, and asks for 60 seconds.
  lowered: Client D gets 40 seconds, which is the most that this server allows.
  null-watcher: Client A gave the constructor no watcher, which is allowed. A watcher given there is called the default watcher.
  illegal: Client A's next call asks for the default watcher. There is none, so Java throws IllegalStateException.
traces:
  hello: A first session
  hasty: A call before the session
  no-server: No server can be reached
  too-wide: An event about a node
  timeouts: Timeouts asked for and granted
  no-watcher: No default watcher
labels:
  hello: Hello
  hasty: No waiting
  timeouts: Timeouts
  no-watcher: No watcher
  handle: Client A's handle
  state: State
  session: Session
  open: open
  ended: ended
  none yet: none yet
  timeout: Timeouts, in milliseconds
  asked: Asked for
  granted: Granted
  connected!: connected!
remember:
  - The constructor returns before there is a session, even if no server is there.
  - Events go to your **watcher**, on the handle's event thread. You are connected when an event has the type `None` and the state `SyncConnected`.
  - The server has the last word on the session timeout. `getSessionTimeout()` tells you what you got.
