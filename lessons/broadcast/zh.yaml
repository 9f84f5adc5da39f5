title: 一次写入的全过程
summary: 跟随一次写入从客户端走到每块磁盘，找出它从哪一刻起才算数。
stages:
  watch:
    title: 提案、ACK、提交
    text: |
      所有写入都要经过 Leader，由它以**提案**（Proposal）的形式广播给 Follower。每台服务器先把提案记入磁盘上的日志。

      记下的服务器够多之后，Leader 就**提交**这次写入，宣布它不再更改。这之后，服务器才把它**应用**到节点树，读请求才能看到它。
  enough:
    title: 需要几个 ACK？
    text: |
      这个集群有五台服务器。Leader 是服务器 5，它已把 w1 记入日志并发出提案。四个 Follower 也都记入了日志，各自发出了 ACK。这些 ACK 将逐个到达。
    question: Leader 提交时，四个 ACK 到了几个？
    options:
      1: 一个
      2: 两个
      3: 三个
      4: 四个都到了
    hints:
      - 五台服务器，过半是三台。哪些服务器的磁盘算数？
    solution: |
      两个。有的文章说要等所有 Follower 的 ACK，有的说要等过半 Follower 的 ACK。其实“过半”是按全部五台服务器算的，Leader 自己也算一台。
  order:
    title: 两次写入
    text: |
      Leader 已经发出 w1 的提案，这两条 PROPOSAL 消息即将被延迟半秒。在此期间，客户端又发起写入 w2，没有人去延迟它。
    question: 最后哪些写入被提交？顺序如何？
    options:
      w2-w1: 先 w2，后 w1
      w1-w2: 先 w1，后 w2
      w2: 只有 w2
    hints:
      - Leader 和每个 Follower 之间用一条 TCP 连接传送提案。后发的消息能超过先发的吗？
    solution: |
      先 w1，后 w2。同一条连接上的消息不会乱序，Leader 也只按 ZXID 的顺序提交。所以每台服务器都按相同的顺序应用相同的写入。
  open:
    title: 每块磁盘都有，却没有提交
    text: |
      Leader 看不到 Follower 的磁盘，只能从 ACK 得知情况。

      w1 的提案刚刚发出。按一次“单步”，每条消息前进一程。点选一条消息，可以延迟它。**tick** 是服务器的时间单位（tickTime），这里是半秒，按“等一个 tick”就让这么长时间过去。
    goal: 等一个 tick，结束时三份日志里都有 w1，它却仍未提交。
    hints:
      - 先让两条提案都到达。接下来，哪些消息不能让 Leader 收到？
    solution: |
      1. 按一次“单步”，让两个 Follower 都把 w1 记入日志。
      2. 分别点选两条 ACK，按“延迟”。
      3. 按“等一个 tick”。

      只要有一条 ACK 到达就能提交，所以两条都要延迟。
  unseen:
    title: 日志里有，却读不到
    text: |
      服务器直接用自己的节点树响应读请求，不问任何人。而 Follower 要等 COMMIT 到达，才把写入应用到节点树。

      现在集群是静止的，服务器 3 是 Leader。在“客户端”一栏，可以通过任意一台服务器写入和读取。
    goal: 让一次读取漏掉已确认的写入，而这台服务器的日志里明明有它。
    hints:
      - 客户端所连的服务器应用了写入，客户端就得到确认。哪台服务器最先应用？
      - 通过 Leader 写入，然后按“单步”，不要按“运行到静止”。写入一得到确认就停下。
    solution: |
      1. 通过服务器 3 写入。
      2. 按两次“单步”。这时 w1 已确认，COMMIT 还在途中。
      3. 通过服务器 1 读取。
  sync:
    title: 用 sync 追上 Leader
    text: |
      w1 已经确认，但发往服务器 1 的 COMMIT 被延迟了，刚才在那里的一次读取没有读到它。

      现在客户端对服务器 1 调用 `sync`，然后再读一次。Follower 会把 `sync` 转给 Leader，等 Leader 的响应回来才处理读取。那条 COMMIT 还要再延迟半秒。
    question: 第二次读取何时返回？读到什么？
    options:
      early-old: COMMIT 到达之前，没有 w1
      early-new: COMMIT 到达之前，有 w1
      late-new: COMMIT 到达之后，有 w1
    hints:
      - Leader 的响应和 COMMIT 走的是同一条连接。
    solution: |
      COMMIT 到达之后返回，有 w1。Leader 的响应不带任何数据，它只是排在此前发出的所有 COMMIT 后面。所以 Follower 处理读取时，已经应用了这些写入。
notes:
  ready: 客户端即将通过服务器 1 写入，它是一个 Follower。
  request: 这次写入记作 w1。Follower 自己做不了主，要把它转给 Leader。
  proposal: ZXID 确定了这次写入的次序。它已在 Leader 的日志里，但还不在任何一棵节点树里。
  ack: ACK 的意思是告诉 Leader：这次写入已经在我的磁盘上了。
  commit: 三块磁盘中有两块存下了 w1，这就够了。Leader 应用它，并向 Follower 发出 COMMIT。
  promised: 客户端得知 w1 写入成功，列表里显示为“已确认”。此时服务器 2 还完全不知道有这次写入。
  slow: 服务器 2 慢了一步，但没有拖累任何人。
  everywhere: 现在三台服务器都已记下并应用了 w1。
  two-disks: 加上 Leader 自己，五块磁盘中有两块了。
  three-disks: 第二个 ACK 到达，五块磁盘中有三块了。只收到一半 Follower 的 ACK，Leader 就提交了。
  behind: w2 的提案不能超过 w1 的提案，所以什么都没有提交。
  in-order: Follower 按顺序记日志、按顺序回 ACK，Leader 也按顺序提交。
  unheard: 三台都记下了 w1，但 Leader 并不知道。客户端还没有得到响应。
  not-applied: 服务器 1 的磁盘上有 w1，但它还不知道 w1 已经提交。
  queued: Leader 已经响应了 sync，但响应排在 COMMIT 后面，所以读取也得等着。
  four-acks: 四个 ACK 正在发往 Leader 的途中。
  not-needed: 最后两个 ACK 在提交之后才到达，已经无关紧要。
  same-order: 每台服务器都是先应用 w1，再应用 w2。
  caught-up: COMMIT 先到，Leader 的响应随后到达，所以这次读到了 w1。
traces:
  three: 逐条消息看一次写入
  five: 四个 ACK
  settled: 静止的三台服务器
  proposed: 提案已经发出
  open: 每块磁盘都有，却没有提交
  unseen: 日志里有，却读不到
  sync: sync 之后的读取
  order: 两次写入
labels: {three: 三台服务器, five: 五台服务器}
remember:
  - 一次写入要经过 PROPOSAL、ACK、COMMIT 三步。服务器先记日志再回 ACK，提交之后才应用。
  - 提交需要有投票权的服务器过半，Leader 自己也算一台，其余的不必等。
  - 写入按 ZXID 的顺序提交。
  - 读取不问任何人，所以可能漏掉已提交的写入。先调用 `sync`，可以让 Follower 追上它的 Leader。
