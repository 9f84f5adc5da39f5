title: A queue of jobs
summary: Share jobs among several clients, and see what a crash does to the job in hand.
stages:
  watch:
    title: Producer and consumers
    text: |
      Client P is the **producer**: it adds each job to the queue as a persistent sequential node under `/jobs`.

      Clients A and B are **consumers**. Each lists the queue and sorts it. For each job it reads the data, does the work,
      and deletes the node.
  break:
    title: One job, done twice
    text: |
      Client A has just done the job `mail-1`, and has not deleted its node yet. You choose who moves.
    goal: With no fault and no shell, make client B do mail-1 as well.
    hints:
      - What tells client B that the job has been taken?
      - Leave client A where it is, and run client B.
    solution: |
      Run client B three times. It lists the queue, reads `mail-1` and does it. Nothing in ZooKeeper shows that client A
      has already taken that job.
  fix:
    title: One consumer for each job
    text: |
      Any number of consumers can read the same node. Change `take` so that ZooKeeper decides which one gets the job,
      before anyone does the work.
    goal: In any order of steps, every job is done exactly once and leaves the queue. A consumer that is alone does all the jobs, oldest first. There are no faults.
    hints:
      - Which call in `take` can succeed for only one consumer?
      - Call `zk.delete` after `getData` and before `work.accept`. A consumer that comes second gets `NoNodeException` and skips the work.
    solution: |
      Read the data, delete the node, and only then do the work. Only one delete can succeed. Every other consumer gets
      `NoNode` and goes on to the next job.
  crash:
    title: A consumer crashes
    text: |
      This is the corrected code. Client A read `mail-1` and deleted its node. It crashed before it could do the work.
      Now its session expires, and client B runs.
    question: How many times is mail-1 done in the end?
    options:
      0: Never
      1: Once
      2: Twice
    hints:
      - Where could client B find that job?
    solution: |
      Never. After the delete, the job existed only in client A's memory. Deleting first gives **at most once**: a job is
      never repeated, but a crash can lose it.
  claim:
    title: Claiming a job
    text: |
      To keep a job through a crash, leave its node in the queue until the work is done.

      This code first creates a **claim**: an ephemeral node under `/claims` with the job's name. Only one consumer can
      create it, and it goes when that consumer's session ends.
  repeat:
    title: A later crash
    text: |
      This is the code with claims again. Client A claimed `mail-1` and did the work. It crashed before it could delete
      the job's node. Now its session expires, and client B runs.
    question: How many times is mail-1 done in the end?
    options:
      0: Never
      1: Once
      2: Twice
    hints:
      - Does anything in the tree show that the work was done?
    solution: |
      Twice. The tree looks the same whether client A crashed before the work or after it. Deleting last gives
      **at least once**: a job is never lost, but a crash can repeat it. So make each job safe to do twice.
notes:
  begin: The queue is the list of children of /jobs. It is empty now.
  nothing-yet: Client A has found no jobs. It has set a watch on the list, and waits.
  first-job: Client P has added the job mail-1, and client A's watch has fired.
  second-job: Client P has added mail-2. The sequence numbers record which job came first.
  listed: Client A has woken and listed the queue again. It sorts the names, so the oldest job comes first.
  a-read: Client A has read the job mail-1 from the first node.
  a-worked: Client A has done mail-1. The database outside ZooKeeper lists the jobs that are done.
  a-deleted: Client A has deleted the node, so mail-1 has left the queue.
  b-listed: Client B has listed the queue, and finds only the second job.
  b-worked: Client B has read mail-2 and done it.
  calm-end: Client B has deleted the node. Each job was done once, and the queue is empty.
  both-read: Client B has read mail-1 too. Both consumers now have the same job.
  done-twice: Client B has done mail-1 a second time.
  a-won: Client A has deleted the node, so the job belongs to it.
  b-lost: Client B's delete has failed with NoNode, so it skips that job.
  each-once: Client A has done mail-1, and client B has done mail-2.
  crashed: Client A has crashed just after its delete.
  gone: Client B has listed the queue, and finds only mail-2.
  never-done: Client B has done mail-2, and the queue is empty. Nobody will ever do mail-1.
  two-jobs: Client P has added two jobs.
  claimed: Client A has claimed the first job. The job's own node stays in the queue.
  crashed-claiming: Client A has read mail-1, and has crashed before doing it.
  refused: Client B cannot claim the first job, because client A's claim is still there.
  other-job: Client B has claimed mail-2, read it and done it.
  other-finished: Client B has deleted that job's node, and then its claim.
  waits-for-claim: Client B has set a watch on that claim, and goes on to the next job.
  claim-gone: Client A's session has expired, and its claim has gone. Client B's watch has fired.
  claimed-again: Client B has claimed the first job.
  recovered: Client B has done mail-1 and deleted its node. The crash did not lose the job.
  crashed-late: Client A has done mail-1, and has crashed.
  claim-expired: Client A's claim has gone with its session, but the job is still in the queue.
  again: Client B has claimed mail-1 and done it a second time.
traces:
  calm: Each consumer takes one job
  taught: One job is done twice
  corrected: The delete decides
  lost: A crash after the delete
  claim: A crash while a job is claimed
  repeated: A crash after the work
labels:
  claim: With claims
  once: No job is done twice
  all-done: Every job is done, unless a client crashes
  in-order: A lone consumer takes the oldest job first
  empty: Every job leaves the queue
  twice: The same job was done twice.
  not-done: The run ended with a job that nobody had done.
  invented: A consumer did a job that the producer never added.
  out-of-order: A consumer that was alone did a newer job before an older one.
  left-behind: The run ended with a job's node still in the queue.
  done: done
remember:
  - Persistent sequential nodes make a queue. Sort the names, because children come in no order.
  - A read does not make a job yours. Let a write decide, such as a `delete` or a `create`.
  - Deleting before the work gives at most once. A claim, with the delete after the work, gives at least once.
  - Use ZooKeeper only for short queues. Every consumer fetches the whole list, and the server keeps every job in memory.
