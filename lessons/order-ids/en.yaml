title: Why a local lock is not enough
summary: Hand out order ids from one process, then from two, where synchronized no longer helps.
stages:
  watch:
    title: One process, one lock
    text: |
      A shop gives each order an id, made of the date and a number. The generator reads a counter from a database, adds
      one, and writes it back.

      A1, A2 and A3 are three threads of **one process**. A **lock** lets only one of them use the generator at a time.
      This is a local one, like Java's `synchronized`, so ZooKeeper has no part yet.

      Keep an eye on the ids, and on their date. Today is 15 March 2024, and the time is 10:42.
  break:
    title: A second process
    text: |
      The shop has grown, and runs the same code twice. A1 and A2 are threads of one process, and B1 of another.

      They share the counter. Do they share the lock?
    goal: Get the same id handed out twice.
    hints:
      - Try to make A1 and A2 overlap. Then try A1 and B1.
      - Step A1 twice and B1 twice, so that both have read the counter. Then let both write.
    solution: |
      Each process has a lock of its own, so A1 and B1 both get in. Both read 0, and both hand out number 1.
  fix:
    title: A lock that everyone can see
    text: |
      A lock between processes has to live outside them all. In ZooKeeper, only one `create` of a path can succeed, so a
      node can be that lock.

      Replace the local lock with one, and mend the date too.
    goal: Give every thread an id of its own with today's date, in any order of steps and with one crash.
    hints:
      - "`mm` is the minute. The pattern should be `yyyy-MM-dd`."
      - To lock, create `/locks/orderIdLock`. To unlock, delete it. Make it `EPHEMERAL`, so that a crash unlocks it too.
      - If `create` fails, make a `latch()` and call `exists` with a watcher that opens it. If the node is still there, wait at the latch. Then try again.
    solution: |
      Whoever creates the ephemeral node uses the counter, and then deletes the node. The others wait for it to go, and
      try again. The next lesson looks closely at this lock.
notes:
  begin: Three threads each need an id. The counter is in a database, called the store here.
  locked: A1 holds the lock. A2 and A3 cannot move until it lets go.
  gap: A1 has read the counter, and has not written it yet. This is the gap that the lock protects.
  first-id: A1 has number 1, and has released the lock.
  next-reads: A2 reads only now, so it sees what A1 wrote.
  all-different: Three threads, three different numbers. In one process, a local lock is enough.
  date: But there is no 15th month. The pattern yyyy-dd-mm means year, day and minute.
  all-read: With no lock, all three read the counter before any of them writes.
  all-same: Three orders, and one id between them.
  a-reads: A1 holds its process's lock, and finds no count yet, which means 0.
  own-lock: A2 has to wait, but B1 does not. Its process has another lock.
  same-count: B1 starts from 0 too.
  same-id: Two orders have the same id, though each thread held a lock.
  zk-lock: This node is the lock, and every process can see it.
  refused: The node is there already, so B1 will wait for it to go.
  released: A1 has written the counter. Deleting the node lets the next one in.
  fresh-count: B1 holds the lock now, and reads what A1 wrote.
  safe: Two processes, three different ids, and the right date.
traces:
  one-process: One process, with a lock
  no-lock: One process, with no lock
  taught: Two processes, one id
  corrected: Two processes, one ZooKeeper lock
labels:
  one-process: One process
  no-lock: No lock
  unique: No id is handed out twice
  job: Everyone gets a proper id
  duplicate: Two orders have the same id.
  no-id: Each of the three threads must end with an id in state.id.
  wrong-date: An id should be today's date and a number, such as 2024-03-15-1.
  not-counted: An id's number must come from the shared counter.
  single-process: The threads must stay in two different processes.
  ids: The ids handed out
  counter: counter
  count: count
  none-yet: none yet
  twice: duplicate
remember:
  - Read, add one and write is safe only if nobody else gets in between.
  - "`synchronized` holds back the threads of **one** process. A second process has a lock of its own."
  - A lock between processes must live outside them, and come free when its holder dies. An ephemeral node does both.
  - If a unique number is all you need, create a sequential node and use its number. That takes no lock.
java:
  - synchronized String nextId() { … }
  - new SimpleDateFormat("yyyy-MM-dd")
  - zk.create("/locks/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.delete("/locks/orderIdLock", -1)
