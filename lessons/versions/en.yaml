title: Versions
summary: Two clients update one counter. See how an update gets lost, and write the code that prevents it.
stages:
  watch:
    title: Writing with a version
    text: |
      ZooKeeper keeps facts about each node in a record called its **Stat**. One is the **version**, which starts at 0
      and rises with each write.

      A write names the version that it expects, or -1 for any. If the node has another version, the write fails with
      `BadVersion`.
  break:
    title: Lose an update
    text: |
      Each client reads the counter, looks up the version, and writes. That looks safe, but the other client can move
      between those calls. A bug that depends on who moves first is called a **race**.
    goal: Make both writes succeed, and the counter end at 11.
    hints:
      - Let both clients read 10 before either of them writes.
      - Let client A finish before client B looks up the version.
    solution: |
      Run client A once and client B once, so that both have read 10. Run client A twice more, so that it writes 11.
      Then run client B twice. It looks up the new version, so its own 11 is accepted.
  fix:
    title: Fix the counter
    text: |
      The code reads the version later than the data, so the two may not match. Change {{`addOne`|`add_one`}} so that no update is lost, and no client gives up.

      When you check your fix, the **bug finder** tries every possible order of the clients' steps.
    goal: Make every client add exactly one, in any order of steps, even if other clients write first ten times in a row.
    hints:
      - "{{Make a `new Stat()`, and pass it to `getData` in place of `null`. The call fills it in|The result of `get_data` has a `.stat` as well as `.data`}}, so you do not need `exists`."
      - "`BadVersion` means that another client wrote first. Start again from the read, in a loop that ends when the write succeeds."
    solution: |
      Read the data and its version in one call, and write with that version. If the write fails with `BadVersion`,
      read again and retry, as often as it takes. A limit of eleven tries would pass here, but on a busier day that
      client would give up.
  reborn:
    title: A node is replaced
    text: |
      A delete names a version too. Client A has seen a node at version 0, and is about to delete it with that
      version. Meanwhile, client B has deleted the node and created its own at the same path. Client C plays no part.
    question: What does client A's delete do?
    options:
      BadVersion: It fails with BadVersion
      NoNode: It fails with NoNode
      OK: It deletes client B's node
    hints:
      - Which version does a new node have?
    solution: |
      It deletes client B's node. A new node starts at version 0 again, so a version cannot tell a node from its
      replacement.
  zxid:
    title: Every change is numbered
    text: |
      ZooKeeper puts all changes, to all nodes, in one order. Each change gets a number that is higher than any before
      it, called its **zxid**. Unlike a version, a zxid never starts again from 0.
  review-1:
    title: "Review: the same data"
    text: |
      Three questions end this chapter. Client A has just created `/note` with the text "hello". Now it writes "hello"
      to it again.
    question: Which version does /note have afterwards?
    options:
      0: "0"
      1: "1"
      2: "2"
    hints:
      - Does the version count different values, or writes?
    solution: |
      It has version 1. The node was created at version 0, and every write adds one, even if the data stays the same.
  review-2:
    title: "Review: a delete"
    text: |
      Client A created `/note`, and has written to it once. No other client has touched it. Now client A deletes it,
      and names version 0.
    question: What does the delete do?
    options:
      BadVersion: It fails with BadVersion
      OK: It deletes the node
      NoNode: It fails with NoNode
    hints:
      - ZooKeeper compares two numbers. It does not ask who made the last write.
    solution: |
      It fails with `BadVersion`. The node is at version 1, and it makes no difference that client A made that write
      itself.
  review-3:
    title: "Review: the same path"
    text: |
      Client A created `/note` as an ephemeral node, and never managed to delete it. Now client A closes its session.
      Then client B tries to create `/note`.
    question: What does client B's create do?
    options:
      NodeExists: It fails with NodeExists
      OK: It creates the node
      BadVersion: It fails with BadVersion
    hints:
      - How long does an ephemeral node live?
    solution: |
      It creates the node. Client A's node went with its session, so the path was free. The shop in the first lesson
      handed over its job in the same way.
notes:
  begin: The node /count holds 10, at version 0 (shown as v0). Clients A and B will each add one, so it should end at 12.
  read-ten: Client A has read 10, so it will write 11.
  fetched: Client A calls exists, which replies with the node's Stat. The version is 0.
  raised: Client A writes 11 with setData, and names version 0. That matches, so the write succeeds and the version rises to 1.
  read-eleven: Client B starts only now, and reads 11.
  fetched-one: Client B looks up the version, which is 1.
  twelve: The node /count holds 12, as it should. But the two clients never ran at the same time.
  both-read: Clients A and B have both read 10, and both mean to write 11.
  too-fresh: Client B read its 10 at version 0, but it has now looked up version 1.
  lost-update: Client B has written 11 over client A's 11. Both writes succeeded, and one update is lost.
  same-version: Clients A and B have both seen version 0 this time.
  refused: Client B's write is refused. It does not try again, so it never adds its one.
  told: Client B named the version at which it read 10, so its write is refused. Nothing is overwritten.
  retried: Client B has read again, and added one to client A's 11.
  any-version: Client C writes with version -1, which matches any version.
  same-bytes: Client C writes the same data again. The version rises all the same, and a watch on the node fires.
  not-empty: The node /path/to has a child, so it cannot be deleted, even with version -1.
  read-too-late: Client C reads the node that it has just deleted, and gets NoNode.
  hollow: Client A found nothing to delete, and reports success all the same.
  went: Client A checked first, but the node went between its two calls. The delete fails with NoNode.
  saw-zero: Client A has seen version 0.
  new-node: Client B has replaced the node with its own, at the same path.
  wrong-node: Client A has deleted a node that it never saw. The new node was at version 0 too.
  two-nodes: Client A will create two nodes, change one, and replace the other.
  czxid: The Stat of /a records the zxid of the change that created it, under the name czxid.
  next-zxid: The node /b was created later, so its czxid is higher.
  mzxid: The node /a has new data. Its mzxid is the zxid of that latest write, and its czxid stays as it was.
  b-deleted: Client A has deleted /b. That change has a zxid too.
  b-again: The new /b is at version 0 like the old one, but its czxid is higher. That is how you tell them apart.
  noted: Client A is about to write the text that /note already holds.
  still-a-write: The node /note is at version 1. Writing the same data is still a write.
  rewritten: Client A is about to delete /note, and will name version 0.
  delete-refused: The node /note is at version 1, so the delete is refused.
  left: Client A is about to close its session.
  note-gone: Client A's session has ended, and its ephemeral node has gone with it.
  name-free: Client B has created a new /note.
traces:
  calm: One after the other
  taught: A lost update
  conflict: BadVersion, and no retry
  corrected: A conflict, and a retry
  edges: Writing and deleting with -1
  absent: Success, with nothing done
  gone: Deleted in between
  reborn: A node is replaced
  zxids: Every change is numbered
  same-bytes: Writing the same data
  old-version: Deleting with version 0
  review: Creating at the same path
labels:
  "True": success
  success: success
  edges: Deleting
  zxids: Zxids
  review: Review
  no-lost-update: Each write adds one
  all-counted: Every client adds exactly one
  lost: A write succeeded, but it did not add one to the value before it.
  miscounted: All the clients have finished, but /count has not risen by exactly one for each visit that they had to count.
  ledger: What each client did to /count
  read: Read
  wrote: Wrote
  stats: From each node's Stat
remember:
  - Write with the version that **came with the data**. On `BadVersion`, read again and retry.
  - The version -1 turns the check off, so the write can overwrite another client's.
  - A re-created node starts at version 0 again. Every change also has a **zxid**, and those only ever rise.
practice: |
  Download the binary release from zookeeper.apache.org and unpack it. It needs Java. Save this as `conf/zoo.cfg`:

  ```properties
  tickTime=2000
  dataDir=data
  clientPort=2181
  clientPortAddress=127.0.0.1
  admin.enableServer=false
  ```

  Start the server with `bin/zkServer.sh start`, and open its shell with `bin/zkCli.sh`. Type what follows each `>`:

  ```zkcli
  > create /count 10
  Created /count
  > set -v 0 /count 11
  > set -v 0 /count 12
  version No is not valid : /count
  > get /count
  11
  ```

  The option `-v` names the version that you expect, so the second `set` is refused. `stat /count` shows the node's
  Stat.

  To use ZooKeeper from Java, add this to your `pom.xml`. Where the lessons say `Playground.hosts()`, write
  `"127.0.0.1:2181"`.

  ```xml
  <dependency>
    <groupId>org.apache.zookeeper</groupId>
    <artifactId>zookeeper</artifactId>
    <version>3.9.3</version>
  </dependency>
  ```
