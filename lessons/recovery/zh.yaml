title: 崩溃恢复
summary: 看新 Leader 如何接手，以及进行到一半的写入会有什么结局。
stages:
  watch:
    title: 握手
    text: |
      原来的 Leader（服务器 3）停机了。服务器 1 错过了写入 w2，所以服务器 2 赢得了选举。

      新 Leader 对外服务之前要做两件事。先让过半服务器接受一个新的 epoch，这是**发现阶段**；再让它们的日志与自己一致，这是**同步阶段**。
  half-way:
    title: 进行到一半
    text: |
      服务器 3 发出 w2 的提案，还没收到任何 ACK 就停机了。服务器 1 已把 w2 记入日志，服务器 2 没有收到。没有人提交过它，客户端的调用以 `ConnectionLoss` 结束。
    question: 下一任 Leader 上任后，w2 会怎样？
    options:
      committed: 被提交
      gone: 被丢弃
      open: 留在日志里，但永远不提交
    hints:
      - 谁会赢得选举？它能从磁盘上看出哪些写入已经提交吗？
    solution: |
      w2 被提交。服务器 1 凭 ZXID 获胜。在它看来，服务器 3 完全可能已经提交了 w2 并告知了客户端，所以只有保留才安全。新 Leader 总是提交自己日志里的全部内容。
  lose:
    title: 丢弃孤儿提案
    text: |
      如果 Leader 停机时，某个提案只有它自己记入了日志，我们就称之为**孤儿提案**。这台服务器回来时，日志可能比新 Leader 的还长。这时 Leader 会发出 **TRUNC**（回滚同步），让它截掉多出的部分。

      服务器 3 刚刚发出 w2 的提案。已经发出的消息在服务器停机后仍会到达，除非你点选消息并丢弃它。
    goal: 让服务器 3 收到 TRUNC，把 w2 从日志里截掉。
    hints:
      - 两条 PROPOSAL 都不能到达。然后要让服务器 1 和 2 在没有服务器 3 的情况下选出 Leader。
      - 它们有了 Leader 之后，再启动服务器 3。中间不要写入。
    solution: |
      1. 让服务器 3 停机，丢弃两条 PROPOSAL。
      2. 运行到静止。服务器 2 成为 Leader，它没有 w2。
      3. 启动服务器 3，运行到静止。

      这不算丢数据，因为客户端从未被告知 w2 写入成功。
  keep:
    title: 保住孤儿提案
    text: |
      很多文章说，只在旧 Leader 上存在的提案一定会被丢弃。我们来检验一下。

      还是那个孤儿提案：服务器 3 已停机，日志里有 w2，两条提案都丢了。服务器 1 和 2 还没有察觉。
    goal: 让 w2 最终还是被提交。
    hints:
      - 新 Leader 会提交自己日志里的全部内容。那么必须让谁当选？
      - 如果服务器 1 和 2 先进入新的 epoch，它们的选票就会胜过服务器 3。别让它们抢先。
    solution: |
      1. 让服务器 2 停机，这样服务器 1 不靠服务器 3 就凑不够过半。
      2. 启动服务器 3，运行到静止。

      两者的 epoch 相同，服务器 3 凭 ZXID 获胜，w2 随之提交。整个集群断电重启时，也可能发生同样的事。
  mode:
    title: 第三种同步方式
    text: |
      DIFF 给日志补上缺的，TRUNC 截掉多的。Leader 还可以发送 **SNAP**（全量同步）：用整棵节点树的快照，替换 Follower 的全部数据。

      服务器 3 又一次带着孤儿提案 w2 停机了。这一次，新 Leader 已经在 epoch 2 里提交了 w3。现在服务器 3 启动。
    question: Leader 用哪种方式同步服务器 3？
    options:
      DIFF: DIFF，补发 w3
      TRUNC: 先 TRUNC，再补发 w3
      SNAP: SNAP
    hints:
      - 服务器 3 报告的 ZXID 将是 1.2。Leader 的日志从 1.1 直接跳到了另一个 epoch 的 2.1。
    solution: |
      用 SNAP。先 TRUNC 再补发 w3 也能得到同样的节点树，但中间跨了 epoch 时，ZooKeeper 不这样做。在真实的集群里这才是常见情况，因为连创建会话也是一次写入。
  window:
    title: 落后太多
    text: |
      为了生成 DIFF，Leader 在内存里保留最近 500 次提交，这里的 Leader 只保留最近 3 次。Follower 最新的 ZXID 必须在这个范围之内。

      超出范围时，真实的 Leader 会先尝试磁盘上的日志，那部分日志已被清理或者太大，才发送 SNAP。本站则直接发送 SNAP。
    goal: 让一个 Follower 因为落后太多而收到 SNAP。
    hints:
      - 让一个 Follower 停机，然后不断写入，直到 w1 不在 Leader 最近三次提交之中。
    solution: |
      1. 让服务器 1 停机。
      2. 通过服务器 3 写入三次，运行到静止。
      3. 启动服务器 1，运行到静止。

      如果只写两次，它收到的会是 DIFF。
notes:
  elected: 服务器 1 连接新 Leader，用 FOLLOWERINFO 报告自己接受过的最大 epoch。
  new-epoch: 服务器 2 选定一个新的 epoch，比这过半服务器接受过的都大，并用 LEADERINFO 发出。
  accepted: 从此服务器 1 拒绝 epoch 更旧的 Leader。它回复的 ACKEPOCH 还说明了自己的日志记到哪里。
  diff: 发现阶段结束。服务器 1 只落后一点，所以用 DIFF（差异化同步），只补发它缺少的写入。
  in-memory: 服务器 1 的内存里有了 w2。接下来的 NEWLEADER 表示历史已经发完。
  current: 服务器 1 先保存 w2，再保存新的 currentEpoch，然后才回 ACK。
  serves: 过半服务器的磁盘上都有了 Leader 的历史。UPTODATE 通知 Follower 也可以对外服务了。
  done: 两台服务器都有 w1 和 w2，在 epoch 2 里对外服务。
  newer-log: 服务器 1 靠 w2 胜出。它的日志里并没有记录 w2 是否已经提交。
  took-effect: 客户端得到的是错误，w2 却生效了。ConnectionLoss 从来不代表写入失败。
  without-it: 服务器 2 成为 epoch 2 的 Leader，它从没见过 w2。
  truncated: 服务器 3 的日志比 Leader 的长，所以 w2 被截掉了。
  adopted: 服务器 3 再次成为 Leader。孤儿提案已经提交，存在于过半的磁盘上。
  whole-tree: Leader 在自己的历史里找不到 ZXID 1.2，于是发送整棵节点树。
  out-of-window: 服务器 1 的日志停在 w1，而 Leader 手头只有 w2、w3 和 w4，所以发送了 SNAP。
  no-answer: Leader 已停机。运行中的服务器里，只有服务器 1 有 w2。
  orphaned: 只有服务器 3 的磁盘上有 w2。途中的两条 CLOSE 会让 Follower 得知连接已经断开。
  moved-on: 服务器 1 和 2 有 w1 和 w3，服务器 3 有 w1 和 w2。
  replaced: 快照替换了服务器 3 的历史。它现在有 w3，没有 w2。
traces:
  three: 逐条消息看握手
  half-way: 一个 Follower 收到了提案
  proposed: 提案已经发出
  lost: 孤儿提案被丢弃
  orphan: 孤儿提案
  kept: 孤儿提案被保留
  snap: 新 Leader 已有新的提交
  small-window: 只保留三次提交的 Leader
  far-behind: 落后太多
labels: {three: 三台服务器, small-window: 保留三次提交}
remember:
  - 过半服务器接受了新 Leader 的 epoch 并保存了它的历史，它才对外服务。
  - 当选者日志里的内容会全部提交。未完成的写入，当选者有就保留，没有就丢弃。
  - 所以 `ConnectionLoss` 之后，写入可能消失，也可能稍后生效，你的代码必须自己查明。
  - DIFF 补上 Follower 缺少的，TRUNC 截掉它多出的，SNAP 替换它的全部数据。
