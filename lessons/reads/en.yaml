title: Reading
summary: Three ways to read, what each gives for a missing node, and reading without waiting.
stages:
  watch:
    title: Three ways to read
    text: |
      `exists` asks whether a node is there, `get_data` fetches its data, and `get_children` lists its children.
      The picture uses their Java names, such as `getData`.

      A tries all three on four paths, and the table fills in with the answers.
  order:
    title: In what order?
    text: |
      A has created five sequential nodes, numbered 0 to 4. Now it lists them.
    question: In what order do the names come back?
    options:
      rising: 0, 1, 2, 3, 4
      falling: 4, 3, 2, 1, 0
      neither: Some other order
    hints:
      - The picture sorts them for you. The server keeps them in a hash set.
    solution: |
      ZooKeeper promises no order. If it matters, as it does for a lock, sort the list yourself.
  stat:
    title: A Stat selects nothing
    text: |
      A node's **Stat** describes it. Among other things it has a **version**, which counts the writes.

      A common example calls `exists`, and hands that Stat to Java's `getData`, as if to say "this version, please". But
      `getData` only overwrites it.
    goal: Make a get_data return a newer version than the exists just before it saw.
    hints:
      - Let B write between A's two calls.
    solution: |
      Step A, then B, then A. A read gives what the server holds now, so the `exists` was wasted.
  pile:
    title: A watcher with every read
    text: |
      A read can leave a **watch**, which asks for a function of yours to be called at the node's next change.

      This `read` passes a new function each time, and A has read three times. Now B writes twice.
    question: How many calls do A's functions get in all?
    options:
      1: One
      2: Two, one for each write
      3: Three, one for each read
      6: Six
    hints:
      - Each function is called for the next change only.
    solution: |
      Three. The first write calls all three functions, and none is left for the second.
  callback:
    title: Reading without waiting
    text: |
      With a **callback**, a call returns at once. Its result is handed to the callback later, on the client's event
      thread.

      A has sent three such reads. Its callback never checks for an error, and the first node is missing.
    question: The first callback will throw. Is "hello", from the third, still printed?
    options:
      /full: Yes, later callbacks still run
      nothing: No, the event thread has died
    hints:
      - The event thread belongs to the library, which calls your code with care.
    solution: |
      Yes. The library logs the exception and carries on, so the caller never learns that a read failed. Check the
      result code first.
notes:
  stat: For a node that is there, exists gives its Stat, with its version, size, times and more.
  data: getData gives all of the data, and the Stat too.
  names: Children come as bare names, not as paths.
  empty: Empty data reads back as zero bytes.
  null-data: Null data reads back as null. In Java, new String(data) would throw here.
  no-error: For exists, a missing node is just an answer.
  errors: For the other two it is an error, NoNode.
  five: Five nodes, created in order.
  unsorted: Neither oldest first nor sorted by name.
  saw-zero: A has a Stat that says version 0.
  got-one: It gets version 1 all the same. There is no way to ask for an old version.
  three-watchers: Three reads have left three functions waiting on /note.
  one-event: The server sends one event. A's library will hand it to each of the three.
  three-calls: Three calls for the first write, and none for the second.
  sent: A did not wait for the answer, and the exists before it was of no use.
  waiting: A's function has returned, and it has not seen any data yet. Three results wait for the event thread.
  threw: The result is NoNode, code -101, with no data. The callback throws.
  null-threw: This read worked, but the data is null. The callback throws again.
  carried-on: The third callback runs as if nothing had happened.
traces:
  answers: Twelve answers
  children: Children come unsorted
  newer: A newer version than expected
  sync: Watchers pile up
  async: A callback that throws
labels:
  answers: Answers
  children: Children
  sync: Sync
  async: Async
  table: What each read gave
  a Stat: a Stat
  numbers: The children's numbers
  returned: As returned
  sorted: Sorted
  stats: Versions that A saw
  woken: Watcher calls
remember:
  - For a missing node, `exists` gives null. `getData` and `getChildren` give `NoNode`.
  - Data may be null, which is not the same as empty. Children are bare names, in no order.
  - The Stat that you pass to `getData` is filled in for you. You need no `exists` first.
  - A callback must check its result code. Nobody else will.
java:
  - zk.exists(path, false)
  - zk.getData(path, watcher, stat)
  - zk.getChildren(path, false)
  - zk.getData(path, false, (rc, p, ctx, data, stat) -> { … }, context)
