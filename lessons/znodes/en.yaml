title: The tree of nodes
summary: Create nodes that stay, nodes that go when their client leaves, and nodes that are numbered for you.
stages:
  watch:
    title: Kinds of node
    text: |
      ZooKeeper's nodes, also called **znodes**, form a tree, like folders on a disk. In the **path** `/app/me`, the
      node `/app` is the **parent** and `me` is its **child**.

      When you create a node, you choose its **mode**, which decides how long it lives.
  deep:
    title: A long path
    text: |
      This server is new, and no client has created a node yet. Client A is about to create `/path/to/node`.
    question: What does the call do?
    options:
      OK: It creates all three nodes
      NoNode: It fails with NoNode
      NodeExists: It fails with NodeExists
    hints:
      - One call creates at most one node.
    solution: |
      It fails with `NoNode`. The missing node is the parent, `/path/to`. ZooKeeper never creates parents for you.
  build:
    title: Use the shell
    text: |
      ZooKeeper comes with a **shell** called zkCli, in which you type commands. This page has one too. Try `ls /` to
      list the nodes at the top (`zookeeper` is the server's own), and `create /tea` to make one.

      Use it to prepare the tree for client A.
    goal: Make client A's own call to create /path/to/node succeed.
    hints:
      - Create the parents from the top down, starting with `create /path`.
      - Client A tries only once. If it has failed already, press **Start over**.
    solution: |
      Type `create /path` and then `create /path/to`. Then run client A once. Real code does the same: it creates each
      parent in turn, and ignores `NodeExists`.
  number:
    title: The next number
    text: |
      Under `/jobs`, client A has created the sequential nodes numbered 0 and 1, and then a plain node, `notes`. A
      second attempt to create `notes` failed. Then client A deleted job 0.

      Now it creates another sequential node.
    question: Which number does the new node get?
    options:
      0: "0"
      2: "2"
      3: "3"
      4: "4"
    hints:
      - The parent keeps one counter for all its children, whatever their names.
    solution: |
      It gets number 3. The number counts all the children that have ever been created under this parent, and `notes`
      is one of them. Deletes and failed attempts do not change the count.
notes:
  begin: Client A will create several kinds of node. The top of the tree is called the root, and its path is a single slash.
  persistent: "The node /app is persistent: it stays until someone deletes it. A node can hold a little data, and have children too."
  taken: The node /app exists already, so a second create fails with NodeExists. Its data is unchanged.
  ephemeral: "The node /app/me is ephemeral: it lives only as long as the session of the client that created it."
  childless: The node /app/me may vanish at any moment, so ZooKeeper does not allow it to have children.
  container: "The node /jobs is a container: a parent that the server removes some time after its last child has gone."
  sequential: Client A asked for a sequential node named "job-". ZooKeeper added a ten-digit number, and replied with the full name.
  both: Client A asks for the same name again, and gets the next number. This node is both sequential and ephemeral.
  closed: Client A has closed its session, and both ephemeral nodes have gone with it. The other nodes stay.
  empty: Client A is about to create /path/to/node.
  no-parent: Client A's call has failed, and nothing was created. The parents must exist first.
  parents-made: The node /path/to and its parent are now in place.
  greeted: Client A's call works now.
  counting: Client A has created two jobs, numbered 0 and 1.
  failed: The node /jobs/notes was created once. The second attempt changed nothing.
  deleted: Client A has deleted job 0, and is about to create another job.
  three: The parent /jobs has had three children before, so the new one gets number 3.
  new-parent: The node /jobs has been deleted and created again. Its counter was deleted with it.
  zero: Under the new /jobs, the numbers start from 0 again.
  checked: Each client makes one good call and then a bad one. The bad calls fail before anything is sent.
  no-slash: Client A's path does not start with a slash, so Java throws IllegalArgumentException.
  last-slash: Client B's path ends with a slash, which is not allowed either.
  no-ttl: Client C asks for a TTL node, which is removed after a set time, but gives no time.
  lower-case: Client D names the mode in small letters. Modes are written in capitals.
traces:
  kinds: The kinds of node
  parents: A long path
  by-hand: Parents first
  numbers: How numbers are given
  restart: A new parent counts from 0
  refused: Calls that are never sent
labels:
  kinds: Kinds
  parents: Long path
  numbers: Numbers
  refused: Bad calls
remember:
  - A node has a path, a little data, and perhaps children. Its parent must exist first.
  - "There are three ways to read: `exists` asks whether a node is there, `getData` fetches its data, and `getChildren` lists its children, as `ls` does."
  - A **persistent** node stays until it is deleted. An **ephemeral** node goes when its session ends, and cannot have children.
  - A **sequential** node gets a number that is higher than any before it under that parent. Use the name that `create` returns.
