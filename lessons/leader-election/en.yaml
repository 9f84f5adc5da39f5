title: Leader election
summary: The smallest number leads. See an election that works once, and never again.
stages:
  watch:
    title: The smallest number leads
    text: |
      Some jobs must be done by just one copy of a service, its **leader**. The others stand by to take over.

      An election is a sequential lock that the winner keeps. Each candidate creates an ephemeral sequential node. The
      smallest leads, and each of the rest watches the node just ahead.

      The picture shows who believes that it leads, and who really has the smallest node.
  break:
    title: The leader leaves
    text: |
      A leads, and B and C are in line. But the point of an election is what happens next.

      Look at where this recipe creates its node.
    goal: End with candidates running, and no leader.
    hints:
      - Close A from its card's menu, or crash it and let its session expire.
      - Press **Event** on B's card, and then step B as far as it goes.
    solution: |
      B wakes and goes round its loop, which creates another node. Now B waits behind C, and C behind B's first node.
  fix:
    title: One node for each candidate
    text: |
      Make the next in line take over. The recipe also has the lost notify of the blocking lock.

      A candidate says that it leads by setting `state.leader`.
    goal: End with one leader and one node for each live candidate, in any order of steps and with one crash.
    hints:
      - Create the node once, before the loop.
      - Replace the monitor with a new `latch()` for each watch.
    solution: |
      Create one node. After every event, list again, and lead if it is the smallest. This solution does it all in the
      watcher, and also copes with a lost connection, as the last stage shows.
  deposed:
    title: The old leader returns
    text: |
      Back to the recipe as taught. A led, and has been cut off for so long that its session has expired.

      Now B and C join. Then A's network comes back, and A is told `Expired`.
    question: At the end, how many believe that they lead?
    options:
      0: None
      1: One
      2: Two
    hints:
      - Which line sets `state.leader` back to `False`?
    solution: |
      Two. ZooKeeper has removed A's node, but it cannot change A's variables. A leader has to step down by itself.
  step-down:
    title: Step down when unsure
    text: |
      The corrected recipe stops leading at `Disconnected`, since `Expired` would come too late. After `Expired` it makes
      a new session, and joins at the back.

      Even so, a leader that is frozen cannot step down. That has a run under **Runs to watch**.
notes:
  begin: Three candidates, and no leader yet. Each first hears that it is connected.
  ticket: A has joined the election, with number 0.
  leads: A's number is the smallest, so A leads. Nobody voted.
  follows: B is second. It watches A's node, and sleeps.
  calm-end: One leader, and two in line. So far, so good.
  in-line: A leads. B watches A's node, and C watches B's.
  leader-leaves: B's node is now the smallest, so B should lead.
  second-node: Instead, B has joined again, at the back. Its first node is still there.
  deadlock: B waits for C, and C waits for B. Nobody will ever lead.
  behind-itself: B has created a second node, and waits for its own first one.
  newcomer-too: C does the same when its turn comes. Only a candidate that finds the queue empty can win.
  blip: B's connection dropped for a moment. Those events wake it too.
  blip-node: That was enough. B has two nodes, and waits for its own.
  nobody-waiting: B's watcher has notified before B began to wait.
  first-asleep: B has the smallest node, and sleeps on without knowing it.
  leader-cut: A has been told Disconnected, and carries on leading.
  leader-expired: A's session has expired, and its node is gone.
  both-believe: B has the smallest node, and rightly leads. A has not stopped.
  still-believes: Not even Expired changes A's mind. Two leaders at once is called split brain.
  failover: B lists again, finds its one node first, and leads. C was not even woken.
  steps-down: A cannot tell whether its session will last, so it stops leading at once.
  successor: B takes over. For a while nobody led, which is safer than two leaders.
  new-session: The old session is over, so A starts a new one.
  rejoined: A is a candidate again, at the back of the queue.
  frozen: A freezes while it leads. None of its code runs, not even its watcher.
  no-recipe: Two believe that they lead, and no recipe can prevent it. The lesson on fencing shows how to limit the harm.
  catches-up: Once it runs again, A steps down and rejoins.
traces:
  calm: The first election
  taught: Nobody takes over
  own-node: Waiting for its own node
  blip: A short cut, a second node
  lost-notify: A lost notify
  two-leaders: Two leaders
  corrected: The next in line takes over
  step-down: A cut-off leader steps down
  paused: A frozen leader cannot
labels:
  has-leader: Someone ends up leading
  one-leader: One leader among those in line
  rightful: No false leader remains
  one-node: One node for each candidate
  no-candidates: The election needs its three candidates.
  leaderless: Candidates are running, but none of them leads.
  two-leaders: Two candidates in the queue both believe that they lead.
  pretender: A candidate believes that it leads, but does not own the smallest node.
  extra-node: A candidate has more than one node.
  dropped-out: A running candidate has no node.
  who-leads: Who leads?
  believes: Believes it leads
  smallest: Has the smallest node
  nobody: nobody
remember:
  - Create **one** node for each session. After every event, list again; the smallest node leads.
  - Step down at `Disconnected`. After `Expired`, make a new session and join again.
  - To learn who leads, read the smallest child. Watching the node ahead does not tell you.
  - Test the second election, not just the first.
java:
  - zk.create("/path/to/election/node-", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getChildren("/path/to/election", false)
  - zk.getData(ahead, watcher, null)
  - event.getState() == KeeperState.Disconnected
