title: When an ephemeral node goes
summary: A client can close, crash or lose its network. See what each of these does to its node.
stages:
  watch:
    title: Three ways to leave
    text: |
      Three clients each create an ephemeral node under `/servers`, to show that they are running.

      The server knows a client only by its heartbeats. If it hears nothing for the whole session timeout, 10 seconds
      here, it ends the session. We say that the session **expires**.
  guess:
    title: A longer outage
    text: |
      Client C's connection is cut again. The client keeps running, but this time its network comes back only after 12
      seconds. Its session timeout is 10 seconds.
    question: Once client C is back, what has become of its node?
    options:
      kept: It was there all along
      remade: It went, and came back
      gone: It went, and stays gone
    hints:
      - The server cannot see whether client C is running. It hears either heartbeats or silence.
    solution: |
      It went, and stays gone. Twelve seconds of silence ended the session, just as a crash would have. Client C must
      open a new session and create the node again itself.
  mislead:
    title: Make the list wrong
    text: |
      It is tempting to read `/servers` as a list of the clients that are running. It really lists the clients whose
      sessions have not ended yet. The two can differ in both directions.

      Time passes only when you press **Wait 2 s**.
    goal: Have a crashed client still listed, while a running client has dropped off the list.
    hints:
      - Run each client once first, so that it has a node.
      - Cut one client's connection, and let time pass until its session expires. Only then crash another.
    solution: |
      Run each client once. Cut client C's connection and let 12 seconds pass, so that its node goes. Then crash
      client B, whose node stays for another timeout.
notes:
  begin: Each client is about to add a node of its own under /servers.
  tied: Client A has created its node. The node's owner is client A's session, so it lives exactly as long as that session.
  all-listed: The list under /servers now has all three clients. Each of them will leave in a different way.
  closed: Client A has closed its session properly, so its node went at once.
  crashed: Client B has crashed, and had no chance to close its session. Its node is still there.
  cut: Client C is still running, but its connection is cut. To the server, it is just as silent as client B.
  five: Client B and client C have been silent for five seconds. That is less than the timeout, so both nodes stay.
  back: Client C's network is back in time. It reconnects by itself to the same session, and keeps its node.
  twelve: Client B has now been silent for longer than its timeout. Its session has expired, and its node has gone.
  cut-again: Client C's connection is cut, and will stay so for 12 seconds.
  unaware: Client C is still running, but its session has expired and its node has gone. The server has no way to tell it.
  too-late: Client C reaches the server, and only now learns that its session has expired. Nothing creates the node again.
  misled: Client B has crashed but is still listed. Client C is running but is no longer listed.
traces:
  recipe: Three ways to leave
  too-late: A longer outage
  mislead: A list that is wrong twice
labels:
  roll-call: Who is really there?
  process: Process
  session: Session
  node: In /servers
  running: running
  stopped: stopped
  open: open
  ended: none
  listed: listed
  not listed: not listed
remember:
  - An ephemeral node lives as long as its **session**, which is not the same as its connection or its process.
  - Closing the session removes the node at once. After a crash, the node stays until the session **expires**.
  - If a connection comes back before the timeout, nothing is lost. A longer outage has the same effect as a crash.
