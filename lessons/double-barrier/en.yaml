title: The double barrier
summary: Make several workers start a job together, and go on only when all of them have finished it.
stages:
  watch:
    title: Waiting for each other
    text: |
      A **barrier** makes clients wait until all of them have arrived. A **double barrier** does it twice: before some
      work, and after it.

      In `enter`, each worker creates a node and waits until there are two. In `leave`, it deletes its node and waits
      until there are none.
  break:
    title: A fast worker
    text: |
      A worker passes `enter` only if it sees both nodes in one list. It lists again after each event, but it may be slow
      to do so. You choose who moves.
    goal: With no fault and no shell, make a worker count too few nodes in enter although both workers have arrived.
    hints:
      - For how long are both nodes there?
      - Let client A arrive and wait. Then run client B until it has deleted its node, and only then let client A count again.
    solution: |
      1. Run client A three times. It creates its node and counts one.
      2. Run client B five times. It creates its node, counts two, works and deletes its node.
      3. Handle client B's event, and run it once. It waits in `leave` for client A's node to go.
      4. Handle client A's event, and run it twice. It counts one again, so each waits for the other for ever.
  fix:
    title: Remember that all arrived
    text: |
      The count of nodes can go down again before a slow worker has seen it. Change `enter` so that "everyone has
      arrived" stays true once it has happened.

      You may create other nodes under `/job`. The barrier is used only once.
    task: |
      You may create other nodes under `/job`. The barrier is used only once.
    goal: With two or three workers, in any order of steps, nobody works before all have arrived, nobody goes on before all have worked, and everyone finishes. There are no faults.
    hints:
      - At least one worker always counts everyone. How can it leave that news for the others?
      - A worker that counts `size` nodes creates `/job/ready`. Two workers may both try, so catch `NodeExistsException`.
      - Then every worker waits until `/job/ready` exists, with `exists`, a watcher and a latch. Keep that node out of `/job/workers`, where it would be counted.
    solution: |
      After creating its node, each worker counts once. If it counts `size` nodes, it creates `/job/ready` and ignores
      `NodeExists`. Then it waits until `/job/ready` exists. Nobody deletes that node, so a slow worker cannot miss it.
      `leave` needs no change.
notes:
  begin: Clients A and B are the two workers. The work of each is to save a result under /results.
  a-prepared: Client A has read the job's input, and calls enter.
  a-node: Client A has created its node, to say that it has arrived.
  a-waits: Client A has counted one node of two. It has set a watch on the list, and waits.
  b-node: Client B has arrived and created its node. Client A's watch has fired.
  b-counts: Client B has counted two nodes, so it may start work.
  a-counts: Client A has woken and counted two nodes. It may start work too.
  a-worked: Client A has done its work, and calls leave.
  a-deleted: Client A has deleted its node, to say that it is done.
  a-waits-again: Client A still sees client B's node, so it waits again.
  b-deleted: Client B has done its work and deleted its node.
  b-out: Client B sees no nodes, so it goes on.
  all-out: Both workers have gone on, and neither did so before the other had done its work.
  too-fast: Client B has already worked and deleted its node. Client A has not handled its event yet.
  miscounted: Client A counts one node, its own. Each worker now waits for the other for ever.
  b-waits: Client B waits in leave for client A's node to go.
  awaits-ready: Client A has counted one node of two. It watches /job/ready, which does not exist yet.
  ready-made: Client B has counted two nodes and created /job/ready.
  ready-seen: Client A finds /job/ready and starts work, although client B's node has gone.
traces:
  calm: Both start and end together
  taught: A fast worker leaves too soon
  corrected: A slow worker still gets in
labels:
  start-together: Nobody works before all have arrived
  finish-together: Nobody goes on before all have worked
  finished: finished
  everyone-finishes: Every worker finishes
  started-early: A worker returned from enter before another worker had arrived.
  left-early: A worker returned from leave before another worker had done its work.
  stuck: A worker waits for ever in enter or in leave, although no worker has crashed.
  phases: Where each worker is
  preparing: preparing
  entering: waiting to start
  working: working
  leaving: waiting to go on
remember:
  - An event only means "look again". What caused it may be over by the time you look.
  - Wait for something that stays true, such as a node that is never deleted, and not for a count that can go down again.
  - Use a new parent node for each job, and delete the old one when the job is over.
  - If a worker crashes before it arrives, the others wait for ever. Curator's `DistributedDoubleBarrier` can wait with a timeout.
