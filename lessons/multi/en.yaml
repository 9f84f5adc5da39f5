title: Transactions
summary: A crash can come between two writes that belong together. Send them as one.
stages:
  watch:
    title: Moving a job
    text: |
      Two workers both want the one job under `/todo`. ZooKeeper has no call that moves a node. So a worker takes the
      job by deleting it, and then creates a node under `/doing` with its own name.
  break:
    title: Lose the job
    text: |
      The move takes two calls, and nothing ties the second to the first. A client can crash at any point in its code.
    goal: Make the job disappear for good, from both /todo and /doing.
    hints:
      - Run client A once, and look at the tree. Who knows about the job at that moment?
    solution: |
      Run client A once, so that it deletes the job. Then crash it. ZooKeeper does not undo a crashed client's writes.
  fix:
    title: Both or neither
    text: |
      The call `multi` takes a list of operations, and carries them out as one **transaction**. Either all of them
      take effect, or none does.

      Change {{`take`|`worker`}} to use it.
    goal: Move the job to /doing, under exactly one worker's name, even if a worker crashes.
    hints:
      - "{{`Op.delete(…)` and `Op.create(…)`|`op.delete(…)` and `op.create(…)`}} take the same arguments as the calls, but only describe the operation."
      - Pass both to {{`zk.multi(List.of(…))`|`zk.multi([…])`}}. If the job has gone, the whole call fails with `NoNode`.
    solution: |
      Put the delete and the create into one `multi`. There is then no moment between them at which a crash could
      come.
  loser:
    title: The second worker
    text: |
      This transaction has three operations: create the worker's node, delete the job, and write the worker's name to
      `/doing`. Client A has just sent it.

      Now client B sends its own. Nothing stands in the way of its create, but the job has gone.
    question: Which nodes are under /doing afterwards?
    options:
      AB: A and B
      A: Only A
    hints:
      - What does a transaction promise if one of its operations fails?
    solution: |
      Only A is there. When one operation fails, none takes effect, not even those earlier in the list. No other
      client ever sees client B's node.
notes:
  begin: The node /todo/job is the job. Clients A and B both want it.
  nowhere: Client A has deleted the job, and so has won it. For the moment, the job is in neither place.
  one-winner: Client B's delete fails with NoNode. So the two clients cannot both take the job.
  moved: The node /doing/A records who has the job. The move is complete.
  died: Client A has crashed, and only it knew that it had taken the job.
  gone: The job is lost, and nothing in the tree shows that it ever existed.
  one-step: Client A has deleted the job and recorded it in a single step.
  safe: Client A has crashed, but /doing/A shows where the job is. Someone can hand it out again.
  together: Client A's three operations took effect together, as one change with one zxid.
  rolled-back: Client B's delete failed, so its create was undone. The third operation was never tried, which is what RuntimeInconsistency means here.
traces:
  separate: Two calls
  dropped: A crash between the calls
  corrected: One call, and a crash
  atomic: The second worker
labels:
  once: The job is in exactly one place
  taken: A worker takes the job
  vanished: The job is neither under /todo nor under /doing.
  doubled: The job is in more than one place.
  untaken: A worker has finished, but the job is still under /todo.
  nameless: The node under /doing is not named after a worker.
  whereabouts: Where the job is
  undone: undone
  separate: With the bug
  atomic: Three operations
remember:
  - "`multi` carries out all of its operations or none of them, as one change."
  - Each operation sees the effect of those before it. {{`Op.check(path, version)`|`op.check(path, version)`}} changes nothing, but makes the transaction depend on a node's version.
