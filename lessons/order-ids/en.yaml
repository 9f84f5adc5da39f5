title: Why a local lock is not enough
summary: Hand out order ids from one process, and then from two.
stages:
  watch:
    title: One process, one lock
    text: |
      A shop gives each order an id. It reads a counter from a database, adds one, and writes it back.

      {{Client A has two threads|Clients A1 and A2 are two threads of one process}}. A **local lock**, such as Java's
      `synchronized`, lets only one of them use the counter at a time.
  break:
    title: A second process
    text: |
      The shop has grown, and now runs in two processes. {{Client A still has two orders, one on each thread. Client B, the second process, has one.|Client B1 is the second one.}}

      The two processes share the database. Do they share the lock?{{ Each of client A's threads has its own button.|}}
    goal: Finish all three orders, and leave the counter at 1.
    hints:
      - Which thread can read the counter, and then be overtaken by the other two?
      - Let {{client B|client B1}} read the counter. Finish both orders of the other process before it writes.
    solution: |
      {{Run client B once. Run client A's main thread twice, and its second thread three times. Then run client B once more.|Run client B1 twice, client A1 four times, client A2 four times, and client B1 twice more.}}

      Each process has its own lock, so id 1 is handed out twice. The counter has also gone back, so id 2 will be repeated next.
  fix:
    title: Let ZooKeeper decide
    text: |
      Two processes can agree only through something outside them both. A lock that is kept there is a **distributed lock**,
      but you may not need a lock at all.

      Change {{`nextId`|`order`}} to use ZooKeeper. The node `/ids` exists already.
    task: |
      Change {{`nextId`|`order`}} to use ZooKeeper. The node `/ids` exists already.
    goal: "{{Give every order its own id, even with one crash. A later order must get a higher id, and no id may be negative.|Give every order its own id in state.id, even with one crash. Count the ids from 0 or 1.}}"
    hints:
      - Which kind of node gets a number that no other child of its parent has had?
      - Create an `EPHEMERAL_SEQUENTIAL` node under `/ids`. The last ten characters of its path are the number.
    solution: |
      Create a sequential node under `/ids`, and use its number as the id. You can delete the node at once, because ZooKeeper
      does not use the number again. A distributed lock round the database would work too.
notes:
  begin: "{{Client A has two threads|Clients A1 and A2 are two threads}}, and each needs an id. The counter is in a database, outside ZooKeeper."
  locked: Client A1 holds the local lock, so client A2 has to wait.
  gap: "{{Client A's main thread|Client A1}} holds the lock and has read the counter. Nobody else may read it before the new value is written."
  first-id: "{{Client A's main thread|Client A1}} has written 1 and released the lock. Its order has id 1."
  next-reads: "{{Client A's second thread|Client A2}} reads the counter only now, so it sees 1."
  all-different: The two orders have different ids. Within one process, a local lock is enough.
  all-read: Without a lock, both threads read the counter before either of them writes.
  all-same: Both orders have id 1.
  b-reads: "{{Client B|Client B1}} holds its own process's lock, and has read the counter. Nothing is stored yet, which means 0."
  own-lock: "{{Client A|Client A1}} did not have to wait, because its process has a different lock. It has handed out id 1."
  a-done: "{{Client A's second thread|Client A2}} has handed out id 2."
  same-id: "{{Client B|Client B1}} adds one to the 0 that it read. It hands out id 1 again, and sets the counter back to 1."
  numbered: "{{Client A|Client A1}} creates a sequential node, and ZooKeeper gives it number 0."
  next-number: "{{Client B|Client B1}} gets number 1. ZooKeeper hands out the numbers, so the process makes no difference."
  deleted: Both nodes have been deleted, and /ids has no children.
  safe: The third order still gets a new number. All three ids are different.
traces:
  one-process: One process, with a lock
  no-lock: One process, with no lock
  taught: Two processes repeat an id
  corrected: Ids from sequential nodes
labels:
  one-process: One process
  no-lock: No lock
  unique: No id is handed out twice
  numbered: The ids count upwards
  duplicate: Two orders have the same id.
  fell: An order got a negative id, or one that was not higher than the id of the order before it.
  not-counted: A client ended without a number in state.id that is counted from 0 or 1.
  ids: The ids handed out
  counter: counter
  count: The database's counter
  none-yet: none yet
remember:
  - Reading a value, changing it and writing it back is safe only if nobody else can get in between.
  - "`synchronized` holds back the threads of **one** process. A second process has a lock of its own."
  - If all you need is a unique number, use a sequential node's. The counter has 32 bits, and starts again if the parent is deleted.
