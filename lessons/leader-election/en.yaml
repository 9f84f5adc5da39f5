title: Leader election
summary: Choose one client to do a job, and let another take over when it fails.
stages:
  watch:
    title: The lowest number leads
    text: |
      Some jobs must be done by only one copy of a service, its **leader**. The copies that could do it are the **candidates**.

      An election is a sequential lock that the winner keeps. Each candidate creates an ephemeral sequential node, and
      the lowest number leads.
  break:
    title: The leader fails
    text: |
      Client A leads, and clients B and C are waiting. When a leader fails, the next candidate should take over. That is
      called **failover**.

      Look at where this code creates its node.
    goal: Remove the leader, and make the next candidate go back to waiting when it should take over.
    hints:
      - What does a candidate do first after it has been woken?
      - Crash client A, and let its session expire.
      - Let client B handle its event, and then run client B until it waits again.
    solution: |
      Crash client A, and let 12 seconds pass. Let client B handle its event, and then run client B four times.

      Client B goes round its loop and creates a second node. It now waits for client C, which waits for client B's first node.
  fix:
    title: Make failover work
    text: |
      A candidate that is woken joins the queue again, so it never finds itself first.

      Change {{`awaitLeadership`. It must return only when this candidate is the leader.|`candidate`. It must set `state.leader` only when this candidate is the leader.}}
    task: |
      Change {{`awaitLeadership`. It must return only when this candidate is the leader.|`candidate`. It must set `state.leader` only when this candidate is the leader.}}
    goal: Never have two leaders, and always end with one, even if two candidates crash. A waiting candidate keeps its place.
    hints:
      - How many nodes does one candidate need?
      - Move the `create` call to before the loop. Keep the listing and the waiting inside it.
    solution: |
      Create one node, before the loop. After every event, list the queue again, and lead if that node is first.
  deposed:
    title: The leader is cut off
    text: |
      This is the corrected code. Client A was leading, but its connection has been cut for so long that its session has expired.

      Now client B handles its event, and then client A's connection comes back.
    question: At the end, how many candidates believe that they lead?
    options: {0: None, 1: One, 2: Two}
    hints:
      - "Which line sets {{`leader` back to `false`|`state.leader` back to `False`}}?"
    solution: |
      Two. ZooKeeper has deleted client A's node, but it cannot change client A's variables. A leader has to stop by itself.
  step-down:
    title: Step down when unsure
    text: |
      A leader **steps down** when it stops acting as the leader. This code steps down at `Disconnected`, because `Expired`
      may arrive after another candidate has taken over.

      After `Expired`, it opens a new session and joins the queue again.
  review-1:
    title: "Review: a waiter crashes"
    text: |
      This is the corrected code from stage 3 again. Client A leads, client B is second and client C is third.

      Now client B crashes, and its session expires.
    question: What does client C do?
    options:
      leads: It becomes the leader
      A: It watches client A's node
      nothing: It is not woken at all
    hints:
      - Whose node is client C watching? What does it see when it lists the queue?
    solution: |
      It watches client A's node. Client C is woken because the node ahead has gone, but the list shows that client A is still first.
  review-2:
    title: "Review: the leader restarts"
    text: |
      Client A was the first leader. It crashed, its session expired, and client B took over.

      Now client A restarts, and joins the election again.
    question: Who leads at the end?
    options: {A: Client A, B: Client B, A-B: Both of them}
    hints:
      - Which sequence number does client A's new node get?
    solution: |
      Client B. Client A's new node has the highest number, so client A waits at the back of the queue.
notes:
  begin: There are three candidates, and no leader yet.
  ticket: Client A joins the election. Its node has number 0.
  leads: Client A lists the queue and finds its own node first, so it is the leader.
  joins: Client B joins, and gets number 1.
  second: Client B sees that it is second, so it does not lead.
  follows: Client B watches the node ahead, which is the leader's, and waits.
  third: Client C joins, and gets number 2.
  calm-end: Client C watches client B's node. There is one leader, and two candidates are waiting.
  in-line: Client A leads. Client B watches client A's node, and client C watches client B's.
  leader-leaves: Client A's session has expired. Client B's node is now first, so client B should lead.
  second-node: Client B has joined again at the back. Its first node is still there.
  deadlock: Client B waits for client C, and client C waits for client B. Nobody will ever lead.
  behind-itself: Client B has created a second node, and is waiting for its own first one.
  newcomer-too: Client C does the same when its turn comes. Only a candidate that finds the queue empty can win.
  blip: Client B lost its connection for a moment. Its watcher receives those events too.
  blip-node: Client B was woken by them, so it now has two nodes and waits for its own.
  failover: Client B has listed the queue again and found its node first, so it leads. Client C was not woken.
  leader-expired: Client A's session has expired, and the server has deleted its node.
  both-believe: Client B finds its node first, and leads. Client A has not stopped.
  still-believes: Client A has been told Expired, but nothing in its code reacts. There are two leaders.
  listening: In this code, each candidate does everything in its watcher, starting when it hears that it is connected.
  first-leads: Client A has created its node and found it first, so it leads.
  stands-by: Client B has joined too, and is watching client A's node.
  leader-cut: Client A's connection is cut, and its library reports Disconnected.
  steps-down: Client A cannot tell whether its session will survive, so it stops leading at once.
  node-gone: Client A's session has expired, and its node has gone.
  successor: Client B takes over. For a while nobody led, which is safer than having two leaders.
  told-expired: Client A reaches the server again, and is told that its session has expired.
  new-session: Client A opens a new session, because the old handle cannot be used again.
  rejoined: Client A is a candidate again, at the back of the queue.
  frozen: Client A freezes while it leads, as in a long garbage collection. Not even its watcher runs.
  no-remedy: Client B leads, and client A still believes that it does. The lesson on fencing shows how to limit the harm.
  catches-up: Client A runs again, steps down and joins the queue at the back.
  middle-gone: Client B's node has gone, so client C's watch fires.
  not-yet: Client C has listed the queue again, and client A is still first.
  watches-leader: Client C now watches client A's node. The leader has not changed.
  back-of-queue: Client A has a new session, and its new node gets number 3.
  stays-behind: Client A waits behind client C. Client B is still the leader.
traces:
  calm: The first election
  taught: Nobody takes over
  own-node: Waiting for your own node
  blip: A brief loss of the connection
  two-leaders: The leader is cut off
  corrected: The next candidate takes over
  step-down: The leader steps down
  paused: A frozen leader cannot step down
  middle: A waiter crashes
  comeback: The leader restarts
labels:
  step-down: Steps down when unsure
  has-leader: A candidate ends up leading
  one-leader: At most one connected leader
  rightful: No false leader remains
  no-churn: Candidates keep their places
  leaderless: Candidates are running, but none of them leads.
  two-leaders: Two candidates believe that they lead at the same time.
  pretender: A candidate believes that it leads, but it has no session.
  rejoining: A candidate joined the queue again with a new node. Candidates that do so may never choose a leader.
  who-leads: Who leads?
  believes: Believes that it leads
  smallest: Has the first node
  nobody: nobody
remember:
  - Create **one** node for each session. After every event, list the queue again; the first node's owner leads.
  - Step down at `Disconnected`. After `Expired`, open a new session and join again.
  - Test the failover, not just the first election.
practice: |
  Open `bin/zkCli.sh` in two windows, one for each candidate. Type what follows `1>` in the first and `2>` in the second.

  ```zkcli
  1> create /election
  Created /election
  1> create -e -s /election/node- host-1
  Created /election/node-0000000000
  2> create -e -s /election/node- host-2
  Created /election/node-0000000001
  2> get -w /election/node-0000000000
  host-1
  1> delete /election/node-0000000000
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDeleted path:/election/node-0000000000
  2> ls /election
  [node-0000000001]
  ```

  The leader gives up by deleting its node, and the second candidate leads. Typing `quit` in the first window would have the same effect. Store each candidate's address in
  its node, and anyone can find the leader by reading the first one.

  In a real service, use `LeaderLatch` from the Curator library (`org.apache.curator:curator-recipes`). It keeps this
  queue for you, and steps down when the connection is lost.
