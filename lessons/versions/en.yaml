title: Versions
summary: Update and delete safely, and lose an update with a version check that checks nothing.
stages:
  watch:
    title: Write only if nobody else has
    text: |
      Every node has a **version**. It starts at 0, and each write adds one.

      A write or a delete can name the version it expects. If the node has another, the call fails with `BadVersion`.
      The version -1 means "any".

      A and B each add one to a counter. Their `update` helper, found in many tutorials, looks the version up and then
      writes with it.
  break:
    title: Lose an update
    text: |
      Every write here names a version, so it looks safe. But ask which moment that version comes from.

      Use **Step** on each client's card to choose who moves.
    goal: Have both writes succeed, and the counter end at 11.
    hints:
      - Let both clients read 10 before either writes.
      - Let A finish before B calls `exists`.
    solution: |
      Both read 10, and A writes 11. Only then does B look the version up. It gets the new one, so its own 11 is
      accepted.
  fix:
    title: Use the version that you read
    text: |
      A version protects only what was read together with it. Change the recipe so that every client's increment counts.

      Type straight into the recipe; **API reference**, below it, lists the calls. The **bug finder** then tries every
      order of steps.
    goal: In any order of steps, each write adds one and the counter ends at 12.
    hints:
      - The result of `get_data` has a `.stat` as well as `.data`.
      - "`BadVersion` means that someone got there first. Start again from the read, in a `while True` loop."
    solution: |
      Read the data and its version in one call, and write with that version. On `BadVersion`, read again and retry.
  reborn:
    title: The same version, another node
    text: |
      A has seen version 0 of a node, and is about to delete it with that version. Meanwhile B has deleted the node and
      created its own at the same path.
    question: What does A's delete do?
    options:
      BadVersion: It fails with BadVersion
      NoNode: It fails with NoNode
      OK: It deletes B's node
    hints:
      - What version does a new node have?
    solution: |
      It deletes B's node. Versions start again at 0, so they cannot tell a node from its replacement.
notes:
  begin: The counter holds 10, at version 0. Two increments should make it 12.
  fetched: A has worked out 11, and has now looked the version up.
  raised: The version matched, so the write went through and raised it.
  twelve: It is 12, as it should be. But A and B never overlapped.
  both-read: Both have read 10, and both mean to write 11.
  too-fresh: B's 10 came from version 0, but the version it will name is 1.
  lost-update: Both report success, and one increment has vanished.
  same-version: This time both have seen version 0.
  refused: The check caught this write. But B does not try again, so its increment is never made.
  told: B named the version that its 10 came from, and is refused. Nothing is lost.
  retried: B read again, and built on A's 11.
  any-version: With -1, the write takes whatever version there is. The node is now at version 1, with 8 bytes.
  same-bytes: Writing the same bytes is still a write. The version rises, and watchers are told.
  not-empty: Not even -1 deletes a node that has children.
  read-too-late: The example reads the node that it has just deleted, and gets NoNode.
  hollow: There was nothing to delete, and the helper reports success all the same.
  went: The node went between the two calls. Checking first did not prevent NoNode.
  saw-zero: A has seen version 0.
  new-node: The path is the same, but this is another node.
  wrong-node: The new node was at version 0 too. A has deleted something that it never saw.
traces:
  calm: One after the other
  taught: A lost update
  conflict: BadVersion, and no retry
  corrected: A conflict, and a retry
  edges: Writing and deleting with -1
  absent: Success, with nothing done
  gone: Deleted in between
  reborn: Versions start again
labels:
  "True": success
  edges: Edge cases
  no-lost-update: Each write adds one
  all-counted: Every client is counted once
  lost: A write succeeded without adding one to the value before it.
  miscounted: /count needs exactly one write from each client, and there must be at least two.
  ledger: Who did what to /count
  read: Read
  wrote: Wrote
remember:
  - Write with the version that **came with the data**. A version fetched later protects nothing.
  - On `BadVersion`, read again and retry. With -1 there is no check at all.
  - Every write raises the version, even with the same bytes. A re-created node starts from 0.
java:
  - byte[] data = zk.getData(path, false, stat)
  - zk.setData(path, newData, stat.getVersion())
  - zk.delete(path, stat.getVersion())
  - catch (KeeperException.BadVersionException e)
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

  The option `-v` names the version that you expect, so the second `set` is refused. `stat /count` shows the node's Stat.

  To use ZooKeeper from Java, add this to your `pom.xml`, and connect to `127.0.0.1:2181`:

  ```xml
  <dependency>
    <groupId>org.apache.zookeeper</groupId>
    <artifactId>zookeeper</artifactId>
    <version>3.9.3</version>
  </dependency>
  ```
