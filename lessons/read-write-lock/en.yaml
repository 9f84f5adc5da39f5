title: The read-write lock
summary: Let many readers share a lock, while a writer has it alone.
stages:
  watch:
    title: Readers share, writers wait
    text: |
      A **read-write lock** can be held by many readers together, or by one writer alone. Clients A and B read a price
      list, and client C changes it.

      They join one queue, with nodes named `read-` or `write-`. A reader waits only for earlier writers.
  late:
    title: A late reader
    text: |
      Client A is reading. Client C wants to write, and is waiting for client A to finish.

      Now a second reader, client B, asks for the lock.
    question: What does client B do?
    options: {reads: It reads at once, C: It waits for client C, A: It waits for client A}
    hints:
      - Which nodes come before client B's? Does it matter whether their owners are inside yet?
    solution: |
      It waits for client C, whose `write-` node is earlier than its own. Otherwise a steady stream of readers could keep
      the writer out for ever.
  break:
    title: Read during a write
    text: |
      This is another version of the lock, and it has a bug. It works when the readers arrive first.

      Look at how `blocker` decides which nodes are earlier than its own.
    goal: Get a reader and the writer inside at the same time, while both still have their nodes.
    hints:
      - Which name is sorted first, `write-0000000000` or `read-0000000001`?
      - Let client C take the lock first. Then run a reader.
    solution: |
      Run client C three times, and then client A three times.

      The code sorts whole names, so every `read-` node comes before every `write-` node. Client A sees no earlier writer, and enters.
  fix:
    title: Find who came first
    text: |
      Sorting whole names works only when they all start with the same text.

      Change `blocker`, so that it finds the nodes that really joined the queue earlier.
    goal: Keep each writer alone, and let readers be inside together. Serve every client and leave no node, even with one crash.
    hints:
      - Which part of a name did ZooKeeper choose? Readers and writers share one counter, because they share a parent.
      - Sort with `Comparator.comparing`, by the last ten characters of each name.
    solution: |
      Sort the children by their sequence numbers. A reader then waits for the nearest earlier writer, and a writer waits
      for the node just ahead of its own.
notes:
  begin: Nobody is using the price list, and the queue under /locks is empty.
  reader-joins: Client A joins the queue with a node whose name starts with read-.
  reads: Client A has found no earlier writer, so it is reading.
  no-writer: Client B is second in the queue, but the only earlier node is a reader's.
  share: Clients A and B are reading at the same time.
  writer-joins: Client C joins with a write- node. Its number comes from the same counter as the readers' numbers.
  writer-watches: Client C must wait for every earlier node. It watches the nearest one, which is client B's.
  one-left: Client B has finished, and client C's watch fires.
  looks-again: Client C lists the queue again, and finds that client A is still there. It now watches client A's node.
  both-left: Client A has finished too.
  writes: Client C has no earlier node left, so it writes alone.
  late-joins: Client B joins the queue behind the writer.
  late-waits: Client B watches client C's node. It will read only after the write.
  writer-first: Client C came first, and is writing.
  wrong-order: Client A has sorted the names, which puts its own read- node before the earlier write- node.
  beside: Client A is reading while client C is writing, so it may see half of a change.
  both-wait: Clients A and B both see the earlier writer, and both watch its node.
  wakes-both: Client C's release wakes both readers. Neither event is wasted, because both can go in.
traces:
  calm: Two readers, then a writer
  late: A late reader
  taught: A read during a write
  corrected: A writer, then two readers
labels:
  alone: A writer is alone
  open-session: The sessions stay open
  empty: No node is left behind
  beside-writer: A reader and a writer were inside at the same time.
  no-session: A client's session has ended, although the rest of its service still needs it.
  left-behind: Nobody is working any more, but a node is still in the queue.
  inside: Who is using the price list?
  reading: Reading
  writing: Writing
  nobody: nobody
  read A: client A's read
  read B: client B's read
  write: write
remember:
  - A reader waits for earlier writers. A writer waits for every earlier node.
  - Sort by the sequence number, not by the whole name.
  - The Curator library has this lock as `InterProcessReadWriteLock`. Before version 5.5, a writer that took the read lock and then released the write lock could let another writer in.
