title: Three ways to read
summary: Learn what each kind of read returns, and how to read without waiting for the reply.
stages:
  watch:
    title: What each read returns
    text: |
      `exists` asks whether a node is there. `{{getData|get_data}}` fetches its data, and `{{getChildren|get_children}}`
      lists its children.

      Client A tries all three on four paths. The table records the answers.
  order:
    title: In what order?
    text: |
      Client A has created five sequential nodes, numbered 0 to 4. Now it lists them.
    question: In what order do the names come back?
    options:
      rising: 0, 1, 2, 3, 4
      falling: 4, 3, 2, 1, 0
      neither: Another order
    hints:
      - The picture sorts the names for you. The server keeps them in a hash set.
    solution: |
      In another order. ZooKeeper makes no promise about the order of children. If it matters, sort the list yourself.
  stat:
    title: Reading an old version?
    text: |
      {{This code calls `exists` and passes the Stat to `getData`.|Java code often calls `exists` and passes the Stat to `getData`.}}
      That looks like a request for that version of the data. Find out whether it is.

      Client B writes twice. You choose who moves.
    goal: Make client A's exists see version 0, and the {{getData|get_data}} straight after it return version 2.
    hints:
      - Let client B make both its writes between client A's two calls.
    solution: |
      Run client A once, client B twice, and client A once more.

      A read always returns the present data. `getData` only fills in the Stat that it is given, so the `exists` was
      not needed.
  pile:
    title: A new watcher each time
    text: |
      This `read` makes a new watcher every time it is called, and client A has read three times. Now client B writes twice.
    question: How many calls do client A's watchers get in all?
    options:
      1: One
      2: Two
      3: Three
      6: Six
    hints:
      - Each watcher is called only for the next change.
    solution: |
      Three. The first write calls all three watchers, and none is left for the second. A watcher that you do not need
      stays in memory until the node changes.
  callback:
    title: Reading without waiting
    text: |
      An **asynchronous call** returns at once. Its result is passed later to your **callback**, on the event thread.

      Client A has made three such reads. The first node is missing, and the callback does not check for errors, so it
      will throw an exception.
    question: Is "hello", from the third read, still printed?
    options:
      /full: It is printed
      nothing: It is not printed
    hints:
      - The event thread belongs to the client library. What would a careful library do with your exception?
    solution: |
      It is printed. The library logs the exception and goes on to the next callback. The caller is never told that a
      read failed, so a callback must check its result code first.
notes:
  begin: Three of the four paths exist. /full has data and a child, /empty has zero bytes, and /null was created with null.
  stat: For a node that is there, exists returns its Stat.
  data: getData returns all of the node's data. It can give you the Stat too.
  names: getChildren returns the children's names, and not their whole paths.
  empty: /empty exists, and its data is an array of zero bytes.
  no-children: A node without children gives an empty list.
  null-data: /null exists, and its data is null. Calling new String(data) would throw an exception here.
  no-error: For /missing, exists returns null. That is not an error.
  errors: For /missing, getData and getChildren both fail with NoNode.
  five: Client A has created five nodes, one after another.
  unsorted: The names have come back neither oldest first nor newest first.
  saw-zero: Client A has learned that /note is at version 0.
  got-two: Client A has read version 2. There is no way to ask for an old version.
  three-watchers: Client A has read /note three times, with a new watcher each time.
  one-event: The server has sent one event. Client A's library will pass it to each of the three watchers.
  three-calls: Client A's watchers were called three times for the first write, and not at all for the second.
  sent: Client A has made its first read, and goes on without waiting for the data.
  waiting: Client A has made all three reads, and has seen no data yet. The three results are waiting for the event thread.
  threw: The first result is NoNode, with no data. The callback throws an exception.
  null-threw: The second read worked, but its data is null. The callback throws again.
  carried-on: The third callback runs as usual, and prints hello.
traces:
  answers: Twelve reads
  children: The order of children
  newer: Two writes between two calls
  sync: A new watcher each time
  async: A callback that throws
labels:
  answers: Three reads
  children: Children
  sync: Synchronous
  async: Asynchronous
  table: What each read returned
  a Stat: a Stat
  numbers: The children's numbers
  returned: As returned
  sorted: Sorted
  stats: Versions that client A saw
  woken: Watcher calls
remember:
  - For a missing node, `exists` returns null. `getData` and `getChildren` fail with `NoNode`.
  - Data may be null, which is not the same as empty. Children are names without their path, in no particular order.
  - "`getData` fills in the Stat that you pass to it. You do not need to call `exists` first."
  - A callback must check its result code, because no exception reaches the caller.
