title: Observer
summary: 加入只服务客户端、不参与投票的服务器，看看它们做不到什么。
stages:
  watch:
    title: 不投票的服务器
    text: |
      服务器越多，能处理的读请求就越多。但 Follower 多了，过半的门槛也跟着提高，每次写入都得等更多的 ACK。

      **Observer**（观察者）同样保存节点树、服务客户端，但没有投票权。Leader 和 Follower 则是**投票服务器**。这里服务器 1、2、3 参与投票，服务器 4 和 5 是 Observer。
  one-voter:
    title: 五台剩三台
    text: |
      服务器 1 和 2 刚刚停机。Leader 和两个 Observer 仍在运行，彼此也能连通。
    question: 集群静止之后，这三台能提供什么服务？
    options:
      all: 读写都可以
      reads: 只能读
      nothing: 都不行
    hints:
      - 过半是在哪些服务器里算的？没有 Leader 时，Observer 会怎样？
    solution: |
      读写都不行。过半只在投票服务器里算，三台中的一台不过半。服务器 3 因此退位，而 Observer 有 Leader 才能对外服务。（开启只读模式后可以读，但它默认是关闭的。）
  two-voters:
    title: 五台剩两台
    text: |
      刚才三台服务器在运行都不够。可只要选对了，两台就够。现在五台服务器都恢复了运行。
    goal: 让三台服务器停机，然后让一次写入得到确认。
    hints:
      - 失去哪些服务器，集群仍然能够过半？
    solution: |
      1. 让服务器 4、5 和 1 停机。
      2. 通过服务器 3 写入，运行到静止。

      三台投票服务器中的两台已经过半。Observer 在不在都没有影响。
  no-ack:
    title: 迟迟不回的 Follower
    text: |
      服务器 2 已停机，服务器 1 是唯一的 Follower。它和 Leader 之间的链路即将断开，随后客户端通过服务器 3 写入 w1。Observer 的链路都正常。
    question: 一秒之后，w1 在哪里？
    options:
      3-4-5-committed: 已提交，在服务器 3、4、5 上
      3-4-5: 在服务器 3、4、5 的日志里，但未提交
      3: 只在服务器 3 的日志里
    hints:
      - Observer 从哪种消息得知一次写入？这种消息什么时候发出？
    solution: |
      只在服务器 3 的日志里。Observer 收不到 PROPOSAL，也不为写入回 ACK，所以顶替不了 Follower。写入提交之后，它们才会得知。
  lag:
    title: 滞后的 Observer
    text: |
      Observer 常被部署在异地机房，让那里的客户端就近读取。写入不会等待它们，所以它们可能滞后。和 Follower 一样，可以用 `sync` 来弥补。
    goal: 让 Observer 上的一次读取漏掉已确认的写入，再在同一个 Observer 上用“sync 后读”读到它。
    hints:
      - 通过 Leader 写入，按“单步”直到写入得到确认。这时 INFORM 在哪里？
    solution: |
      1. 通过服务器 3 写入，按两次“单步”。
      2. 通过服务器 4 读取，读不到 w1。
      3. 按“sync 后读”，运行到静止。
notes:
  ready: 服务器 4 和 5 的编号最大，但 Observer 从不参选，所以 Leader 是服务器 3。
  forwarded: Observer 也接受写请求，并像 Follower 一样把它转给 Leader。
  voters-only: 提案只发给两个 Follower。
  inform: 三台投票服务器中的两台已经过半。Leader 给 Follower 发 COMMIT，给 Observer 发 INFORM，其中带着写入的内容。
  applied: 每个 Observer 只需要一条消息，也不用回 ACK。
  read: Observer 用自己的节点树响应读请求，不给投票服务器增加负担。
  looking: 三台投票服务器只剩服务器 3，所以它退位了。Observer 也就失去了 Leader。
  refused: 五台服务器中有三台在运行，却没有一台对外服务。
  two-up: 五台服务器只有两台在运行，但它们是三台投票服务器中的两台。
  unaware: Leader 在等服务器 1 的 ACK，什么都还没有告诉 Observer。
  lagging: 写入已经确认，但它的 INFORM 还没有到达服务器 4。
  caught-up: sync 的响应排在 INFORM 后面，所以这次读到了 w1。
  three-up: 服务器 3、4、5 仍在运行，还没有察觉异常。
traces:
  five: 通过 Observer 写入
  settled: 静止的五台服务器
  one-voter: 一台投票服务器和两个 Observer
  two-voters: 只剩两台投票服务器
  no-ack: 迟迟不回的 Follower
  lag: 滞后的 Observer
labels: {five: 三台投票服务器和两个 Observer}
remember:
  - Observer 响应读请求、转发写请求。它不投票，不为写入回 ACK，也不会成为 Leader。
  - 过半只在投票服务器里算。Observer 能提高读的能力，不能提高容错能力。
  - 配置方法：在所有服务器的配置里，给它的 `server.N` 一行末尾加上 `:observer`，并在它自己的配置里设置 `peerType=observer`。
