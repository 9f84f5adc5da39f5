title: When an ephemeral node goes
summary: Close, crash and a cut cable look alike, but the node goes at once, late or not at all.
stages:
  watch:
    title: Close, crash, cut
    text: |
      Three clients each announce themselves under `/servers` with an **ephemeral** node, which lives as long as its
      owner's **session**.

      A client keeps its session alive by sending pings. If the server hears none for the whole **timeout**, 10 s here,
      the session expires.

      A will close, B will crash and C will lose its network. Keep an eye on their nodes, and on the ring that shows
      each session's time.
  guess:
    title: Back, but late
    text: |
      C is cut off again. Its process runs on, but this time its network comes back only after 12 s.
    question: Once C is back, what has become of its node?
    options:
      kept: It stayed, because C never stopped
      remade: It went, and the library made it again
      gone: It is gone for good
    hints:
      - The server cannot see C's process. It only hears pings, or silence.
    solution: |
      It is gone. Twelve seconds of silence ended the session, exactly as for a crash. C needs a new session, and must
      create the node again itself.
  mislead:
    title: Make the list lie
    text: |
      It is tempting to read `/servers` as "who is running". It really says whose session has not ended yet.

      Use the buttons on the cards, and let time pass when you need to.
    goal: Have a dead client listed and a running one dropped from the list, at the same moment.
    hints:
      - Step the clients first, so that they have nodes.
      - Cut one off and wait until its session expires. Only then crash another.
    solution: |
      Cut C and wait 12 s, so that it runs without a node. Then crash B, whose node stays for another timeout.
notes:
  begin: Each client is about to add itself to /servers.
  tied: The node belongs to A's session, not to its connection or its process.
  closed: A said goodbye, so its node went at once.
  crashed: B had no chance to say goodbye. It is dead, and still listed.
  cut: C is alive, but silent. To the server, B and C look exactly the same.
  five: Five seconds on, both nodes are still there.
  back: C is back in time, with the same session. Its node never moved.
  twelve: B's timeout ran out. The server checks once a tick (2 s), so the node went 10 to 12 s after it last heard from B.
  unaware: C is running, but its node is gone. Nobody can tell it so.
  too-late: Only now does C learn that it expired. Nothing makes the node again.
  misled: Wrong both ways. B is dead and listed; C is running and not listed.
traces:
  recipe: Close, crash and cut
  too-late: Cut off for too long
  mislead: A list that is wrong both ways
labels:
  roll-call: Who is really there?
  process: Process
  session: Session
  node: In /servers
  running: running
  stopped: stopped
  open: open
  ended: ended
  listed: listed
  not listed: not listed
remember:
  - An ephemeral node goes with its **session**, not with its connection or its process.
  - Close removes it at once. After a crash it stays for the timeout, and up to a tick more.
  - A short cut costs nothing. A long one looks like a crash, although the process runs on.
java:
  - new ZooKeeper(hosts, 10000, watcher)
  - zk.create("/servers/A", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.close()
