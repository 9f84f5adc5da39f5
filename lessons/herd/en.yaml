title: The herd effect
summary: One release wakes every waiter. Count the cost, from 2 contenders to 50.
stages:
  watch:
    title: Everyone wakes, one wins
    text: |
      Ten clients want the same-name lock, each on a session of its own. One gets it, and nine watch `/locks`.

      Play the run, and see what a single release sets off. A **wake-up** is one call of a watcher.
  count:
    title: Count the wake-ups
    text: The first release cost nine wake-ups. C2 holds the lock now, and eight clients are waiting again.
    question: How many wake-ups will there have been when all ten are served?
    options: {9: "9", 18: "18", 45: "45", 90: "90"}
    hints:
      - Each release wakes everyone who is still waiting, and one fewer waits each time.
    solution: 9 + 8 + … + 1 = 45. For N contenders it is N(N−1)/2, so fifty cost 1,225.
  queue:
    title: Stand in line instead
    text: |
      The same ten now each create a numbered node, and watch only the node just ahead of their own.

      Afterwards, change the number of contenders and compare the two locks in the plot.
    question: How many wake-ups will there have been when all ten are served?
    options: {1: "1", 9: "9", 18: "18", 45: "45"}
    hints:
      - How many clients watch the node that a release deletes?
    solution: Nine hand-overs, with one wake-up each. For N contenders it is N−1, so fifty cost 49.
  shared:
    title: Why your test shows no herd
    text: |
      Back to the same-name lock. This time all ten requests come from one web server, and share its **one session**.
    question: How many wake-ups will there have been when all ten are served?
    options: {1: "1", 9: "9", 45: "45"}
    hints:
      - A client has one event thread. Can two of its watchers run at the same time?
    solution: |
      Nine. The watchers run one after another, and each has released the lock before the next tries.
      The herd appears only with many sessions, as in production.
notes:
  holds: C1 created the node first, so it holds the lock.
  loser: C2 was too late. It watches /locks and will try again when that changes.
  all-wait: Nine clients now watch the same place.
  release: One delete, nine events.
  all-awake: All nine are awake, and each is about to create the same node.
  one-wins: C2 wins. The other eight do not know that yet.
  for-nothing: Eight woke for nothing, and made two calls each just to wait again. This is the herd effect.
  again: Nine wake-ups so far. C2 holds the lock, and eight wait.
  second-release: The second release wakes the remaining eight.
  herd-total: Ten turns cost 45 wake-ups. Double the contenders, and the cost is about four times as high.
  neighbour: C2 watches only the node just ahead of its own.
  chain: Nine watches again, but on nine different nodes.
  one-event: One delete, one event. The other eight sleep on.
  queue-total: Ten turns cost 9 wake-ups, and none was wasted.
  shared: One request holds the lock. Nine have left a watcher each, all on one session.
  one-notification: The server sends one notification. The client hands it to its nine watchers in turn.
  in-turn: The first watcher took the lock and released it before the second could start.
  shared-total: Every retry found the lock free. With one session there is no herd.
traces:
  stampede: One release
  same-name: Same-name lock, ten sessions
  sequential: Sequential lock, ten sessions
  one-session: Same-name lock, one session
labels:
  same-name: Same-name lock
  sequential: Sequential lock
  one-session: One shared session
  contenders: Contenders
  cost: The cost so far
  turns: Turns taken
  wakeups: Wake-ups
  served: Every live client is served
  unserved: A client ended without ever getting the lock.
  order id: order id
remember:
  - When everyone watches one place, one change wakes them all. N contenders cost **N(N−1)/2** wake-ups.
  - When each watches the node just ahead, a release wakes one. N contenders cost **N−1**.
  - Test with one session for each contender. A shared session hides the herd.
java:
  - zk.create("/locks/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.getChildren("/locks", watcher)
  - zk.create("/locks02/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getData(ahead, watcher, null)
