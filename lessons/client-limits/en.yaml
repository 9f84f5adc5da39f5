title: The client's limits
summary: Create and delete whole branches, and find out how much data is too much.
stages:
  watch:
    title: One node at a time
    text: |
      ZooKeeper's own Java library does very little for you. One call creates or deletes one node, and a node's data
      is plain bytes. Anything more is a loop in your code.
  clear:
    title: Delete a branch
    text: |
      Client A has just tried to delete `/shop`, and was refused because the node has children. Leave client A where
      it is, and do the job yourself in the shell.
    goal: Remove /shop with shell commands.
    hints:
      - The command `ls /shop` lists a node's children. Start at the bottom, with `delete /shop/cart/tea`.
    solution: |
      Type `delete /shop/cart/tea`, `delete /shop/cart` and `delete /shop`, in that order. Or type `deleteall /shop`,
      and the shell does the same for you.
  data:
    title: A large value
    text: |
      ZooKeeper keeps its whole tree in memory, and is meant for small values. Client A has just stored 1,000,000
      bytes in one node. Next it sends 1,048,576 bytes, which is exactly one mebibyte.
    question: How does that call end?
    options:
      OK: With success
      ConnectionLoss: With ConnectionLoss
      BadArguments: With BadArguments
    hints:
      - The server looks at a request's length before it reads any of the request.
    solution: |
      It ends with `ConnectionLoss`, as if the network had failed. The server closes the connection on any request of
      more than 1,048,575 bytes, counting the path too. Trying again gives the same result.
  list:
    title: Many children
    text: |
      Client A has created six children with names of 200,000 bytes each. They stand in for a real queue's many
      thousands of short names. Every create succeeded. Now client A asks for the list of children.
    question: What does client A get?
    options:
      OK: All six names
      first: The first five names
      ConnectionLoss: ConnectionLoss
    hints:
      - All the names come in one reply. How large is that reply?
    solution: |
      It gets `ConnectionLoss`. The Java library puts the same limit on replies, and a list cannot be fetched in
      pages. With names of 20 bytes, the limit is about 43,000 children.
notes:
  begin: Client A will build a branch of three nodes, store some data, and remove the branch again.
  no-parents: Client A's create fails with NoNode, because the parents are missing.
  top-first: Client A starts again from the top, and creates one level at a time.
  three-calls: The node /shop/cart/tea now exists. Three levels took three calls.
  bytes: Client A has stored some JSON. To ZooKeeper it is just 17 bytes, so the encoding is up to you.
  not-empty: The node /shop has a child, so deleting it fails with NotEmpty.
  listing: Client A lists the children with getChildren, and does the same for each child.
  bottom: Client A has reached a node with no children.
  leaf-first: Client A deletes that node first, and then works its way back up.
  cleared: Client A has removed the branch in six calls. Another client could have added a child between any two of them.
  by-hand: "The branch has gone: the children first, and the parent last."
  fits: Client A stores a kilobyte, which is the kind of size that ZooKeeper is made for.
  next: Client A has stored a million bytes, and is about to send a little more.
  hung-up: Client A's connection was closed with no explanation. It reconnects, with the same session.
  unchanged: The node /blob is still at version 2, so nothing was written.
  listed: Client A lists five children, whose names come to a million bytes.
  sixth: Client A has created a sixth child, and is about to list them again.
  unlistable: Client A's own library drops the connection, because the reply is too large.
  counted: The node /queue still has all six children. They can be counted, but no longer listed.
traces:
  plain: Creating and deleting a branch
  by-hand: Deleting in the shell
  big-data: A large value
  big-list: Many children
labels:
  plain: Branches
  big-data: Large value
  big-list: Many children
  sizes: Sizes, in bytes
  sent: Sent
  stored: Stored
  names: All the names together
remember:
  - Create parents first, and delete children first. Java's `ZKUtil.deleteRecursive` does the second for you.
  - A request or a reply of over about 1 MB shows up as `ConnectionLoss`. The setting is called `jute.maxbuffer`. Keep data small, and children few.
