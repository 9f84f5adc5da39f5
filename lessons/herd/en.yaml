title: The herd effect
summary: Count how often waiting clients are woken, with two kinds of lock.
stages:
  watch:
    title: One release, many waiters
    text: |
      Ten clients want the same-name lock, and each has its own session. One of them gets it, and the other nine watch `/locks`.

      See what a single release sets off. Each call of a watcher counts as one **wake-up**.
  count:
    title: Count the wake-ups
    text: The first release woke nine clients. Client C2 holds the lock now, and the other eight are waiting again.
    question: How many wake-ups will there have been in all, once every client has had the lock?
    options: {9: "9", 18: "18", 45: "45", 90: "90"}
    hints:
      - How many clients does the second release wake? How many does the third?
    solution: |
      45, which is 9 + 8 + … + 1. Each release wakes every client that is still waiting. For N clients the total is N(N−1)/2.
  queue:
    title: Wait in a queue
    text: |
      Now each of the ten clients creates an ephemeral sequential node, and the lowest number holds the lock.

      Every other client watches **the node ahead**, which comes just before its own.
    question: How many wake-ups will there have been in all, once every client has had the lock?
    options: {1: "1", 9: "9", 18: "18", 45: "45"}
    hints:
      - How many clients watch the node that a release deletes?
    solution: |
      Nine. The lock changes hands nine times, and each release wakes one client. For N clients the total is N−1.
  shared:
    title: One shared session
    text: |
      This is the same-name lock again. But now all ten web requests come from one process, and share one session.

      Each request tries again inside its own watcher.
    question: How many wake-ups will there have been in all, once every request has had the lock?
    options: {9: "9", 18: "18", 45: "45"}
    hints:
      - A handle has one event thread. Can two of its watchers run at the same time?
    solution: |
      Nine. The watchers run one after another, and each releases the lock before the next one tries. A test in one
      process can therefore hide a herd that appears in production.

      Now change the number of clients below, and compare the two locks in the plot.
notes:
  holds: Client C1 created the node first, so it holds the lock.
  loser: Client C2 was too late. It watches /locks, and will try again when the children change.
  all-wait: Nine clients are now watching /locks.
  release: Client C1 deletes its node, and the server sends nine events.
  all-awake: All nine waiters are awake, and each is about to create the same node.
  one-wins: Client C2 gets the lock. The other eight do not know that yet.
  for-nothing: Eight clients woke for nothing, and made two calls each just to wait again. This is called the herd effect.
  count-here: Client C2 holds the lock, and is about to release it.
  second-release: The second release wakes the eight clients that are still waiting.
  herd-total: Ten turns took 45 wake-ups. With twice as many clients, there would be about four times as many.
  neighbour: Client C2 watches only the node just ahead of its own.
  chain: Client C1 holds the lock, and all the others have joined the queue.
  one-event: Client C1 deletes its node, and the server sends one event. The other eight waiters are not disturbed.
  queue-total: Ten turns took nine wake-ups, and none of them was wasted.
  shared: One request holds the lock. Each of the other nine has set a watch with its own watcher.
  one-notification: The server sends one event to the session. The client's library passes it to the nine watchers in turn.
  in-turn: The first watcher has taken the lock and released it, before the second could start.
  shared-total: Every request found the lock free at its second try, so there was no herd.
traces:
  stampede: One release
  same-name: The same-name lock, with ten sessions
  sequential: The sequential lock, with ten sessions
  one-session: The same-name lock, with one session
labels:
  same-name: Same-name lock
  sequential: Sequential lock
  one-session: One shared session
  contenders: Clients
  cost: The cost so far
  turns: Turns taken
  wakeups: Wake-ups
  served: Every running client gets the lock
  unserved: A client is still running, but it never got the lock.
  order id: order id
remember:
  - If all waiters watch one node, every change wakes them all. N clients then need **N(N−1)/2** wake-ups.
  - If each waiter watches the node ahead, a release wakes only one. N clients then need **N−1** wake-ups.
  - Test with one session for each client, because a shared session can hide the herd.
