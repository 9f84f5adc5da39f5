title: Znodes
summary: Build a tree out of nodes that stay, nodes that leave with you and nodes that number themselves.
stages:
  watch:
    title: A tree of small nodes
    text: |
      ZooKeeper's data is a tree, like folders on a disk. Each entry is a **znode**, or just node, with a path such as
      `/app/me`. Unlike a file, a node can have both data and children.

      You choose a node's **mode** when you create it. A **persistent** node stays until it is deleted. An **ephemeral**
      one goes when your session ends. Either can be **sequential**, which adds a number to its name.
  deep:
    title: A long path
    text: |
      Many a first example creates `/path/to/node`. This server is new, and its tree is empty.
    question: What does the call do?
    options:
      OK: It creates /path, /path/to and the node
      NoNode: It fails with NoNode
      NodeExists: It fails with NodeExists
    hints:
      - One call creates at most one node.
    solution: |
      It fails with `NoNode`. The node that is missing is the parent, `/path/to`.
  build:
    title: Your turn to type
    text: |
      The **Shell** on this page takes the commands of ZooKeeper's own tool, zkCli. Try `ls /` to list the root's
      children, and `create /tea` to make a node.

      Use it to prepare the tree, then step A.
    goal: Get "hello world" into /path/to/node.
    hints:
      - Create the parents from the top down, starting with `create /path`.
      - If A has already tried and failed, go back a step, or type `create /path/to/node "hello world"` yourself.
    solution: |
      Type `create /path` and `create /path/to`, then step A. A program does the same. It creates each ancestor, and
      ignores `NodeExists`.
  number:
    title: The next number
    text: |
      Under `/jobs`, A has created jobs 0 and 1, then a plain node, `notes`. A second `notes` failed, and job 0 was
      deleted.

      Now A creates another sequential job.
    question: Which number does it get?
    options:
      0: 0, which is free again
      2: 2, the one after job 1
      3: 3, counting notes
      4: 4, counting the delete too
    hints:
      - The parent keeps one counter for all its children, whatever their names.
    solution: |
      Number 3. It is the count of children ever created under this parent, in any mode. Deletes and failed creates do
      not move it.
notes:
  begin: Every tree starts with just its root, /.
  persistent: A persistent node, the default. Click a node to see what ZooKeeper records about it.
  taken: A path can be created only once, and the data is unchanged. Locks are built on this rule.
  ephemeral: An ephemeral node is drawn dashed, with its owner's badge.
  childless: It may vanish at any moment, so nothing can hang under it.
  container: A container is a parent that the server clears away, some time after its last child has gone.
  sequential: A asked for "job-". ZooKeeper added ten digits, and told A the full name.
  both: The same name gets the next number. This node is ephemeral as well.
  closed: Both ephemeral nodes went with A's session. The others stay.
  no-parent: Nothing was created. Parents come first.
  parents-made: Both parents are in place.
  greeted: The very same call works now.
  counting: Two jobs, numbered 0 and 1.
  failed: One notes node was made. The second try changed nothing.
  deleted: Job 0 is gone. Which number comes next?
  three: Three children had been created before, so this is number 3. The parent's cversion counts deletes too, and is not the same thing.
  new-parent: The counter lived in /jobs, and was deleted with it.
  zero: A new parent starts from 0 again.
  checked: Each client makes one good call, then a bad one. The library refuses those before sending anything.
  no-slash: A path must start with a slash. Java throws IllegalArgumentException.
  last-slash: It must not end with one.
  no-ttl: The two TTL modes need a time to live.
  lower-case: A mode's name is written in capitals.
traces:
  kinds: The kinds of node
  parents: No parent
  by-hand: Parents first
  numbers: How numbers are given
  restart: A new parent counts from 0
  refused: Calls that are never sent
labels:
  kinds: Kinds
  parents: Parents
  numbers: Numbers
  refused: Refused
  counter: The children of /jobs
  now: There now
  ever: Ever created
remember:
  - A node has a path, a little data and perhaps children. Its parent must exist first.
  - Persistent nodes stay. Ephemeral nodes go with their session, and have no children.
  - A sequential node's number counts all the children ever created under its parent. Use the name that `create` returns.
  - Java's `create` also takes permissions. `OPEN_ACL_UNSAFE` lets anyone do anything; the last lesson has more.
java:
  - zk.create("/app", data, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT)
  - zk.create("/app/me", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.create("/jobs/job-", null, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL)
  - zk.delete(path, -1)
