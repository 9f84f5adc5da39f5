title: What the client will not do
summary: No recursion, only bytes, and a megabyte that you can cross in two ways.
stages:
  watch:
    title: One node at a time
    text: |
      ZooKeeper's own client is small. One call creates or deletes one node, and data is only bytes.

      Anything more is a loop in your code, or in a library on top, such as Curator. Here A does it by hand.
  clear:
    title: Clear the shop
    text: |
      A has just been refused with `NotEmpty`. Do its job yourself in the **Shell**, with `ls` and `delete`.
    goal: Remove /shop.
    hints:
      - Start at the bottom, with `delete /shop/cart/tea`.
    solution: |
      Delete `/shop/cart/tea`, `/shop/cart` and `/shop`, in that order. The shell's `deleteall /shop` does the same walk
      for you.
  data:
    title: Too much data
    text: |
      ZooKeeper keeps its whole tree in memory, and is meant for small values. A has just stored 1,000,000 bytes. Next
      it sends 1,048,576, exactly 1 MiB.
    question: What does A get back?
    options:
      OK: Success
      ConnectionLoss: ConnectionLoss, as if the network had failed
      BadArguments: BadArguments, an error that points at the request
    hints:
      - The server looks at a request's length before it reads any of it.
    solution: |
      `ConnectionLoss`. The server hangs up on any request over 1,048,575 bytes, path included. Retrying only gets the
      same.
  list:
    title: Too many children
    text: |
      A has made six children with names of 200,000 bytes, standing in for a real queue's many short ones. Each create
      was within the limit.

      Together, though, the names now pass 1 MiB. A lists them again.
    question: What does the listing give?
    options:
      OK: The names
      NoNode: NoNode
      ConnectionLoss: ConnectionLoss
    hints:
      - All the names come in one reply. There are no pages.
    solution: |
      `ConnectionLoss`. The Java client puts the same limit on replies. With 20-byte names that is about 43,000
      children, and then you cannot even list them to delete them.
notes:
  no-parents: There is no call that makes the parents too.
  three-calls: Three levels took three calls.
  bytes: ZooKeeper does not know that this is JSON. It holds 17 bytes, of which the two Chinese characters take six.
  not-empty: Nor does any call delete a whole branch.
  bottom: A has listed its way to the bottom. Now it deletes on the way back up.
  cleared: That took six calls, and another client could have added a child between any two.
  by-hand: Children first, and the parent last.
  fits: A kilobyte is the kind of size that ZooKeeper is made for.
  next: A million bytes still fit, though every server must now log them and keep them in memory.
  hung-up: The server hung up without a word. A reconnects, with the same session.
  unchanged: The version is still 2, so nothing was written.
  listed: Five names come to a million bytes. That reply just fits.
  sixth: The create succeeds. Nothing warns that a line has been crossed.
  unlistable: The reply is too big, so A's own library drops the connection.
  counted: All six are still there. They can be counted, but not listed.
traces:
  plain: Creating and deleting a branch
  by-hand: Deleting in the shell
  big-data: A request that is too big
  big-list: A reply that is too big
labels:
  plain: Branches
  big-data: Big value
  big-list: Big list
  sizes: Sizes, in bytes
  sent: Sent
  stored: Stored
  names: All the names
  limit: The limit
remember:
  - Create parents first, and delete children first. Java's `ZKUtil.deleteRecursive` does the second for you.
  - A request or a reply over about 1 MB (`jute.maxbuffer`) shows up as `ConnectionLoss`. Keep data small and children few.
  - Older guides add that you must always set watches again. Since 3.6, `addWatch` sets one that stays.
  - Curator and ZkClient are separate libraries on top of this client. Only Curator is Apache's.
java:
  - zk.setData(path, json.getBytes(StandardCharsets.UTF_8), -1)
  - ZKUtil.deleteRecursive(zk, "/shop")
  - zk.getAllChildrenNumber("/queue")
