title: 拆解 ZAB
summary: 逐条去掉协议的规则，看看每一条保护的是什么。
stages:
  watch:
    title: 写入为什么不会丢
    text: |
      ZAB 的任务是：已向客户端确认的写入，或者客户端已经读到的写入，都不能丢。这里列出了它的五条规则，每条都有一个开关。先看它们如何起作用，然后再逐条关掉。
  history-in-votes:
    title: 只按编号选举
    text: |
      关掉“历史最新的赢得选举”。现在不管日志里有什么，都是编号最大的获胜。拨动开关会让本环节从头开始，所以要先设好开关。

      然后亲手制造事故。也可以按“查找缺陷”，再把找到的运行播放到最后。
    goal: 只关掉这一条规则，让一次已确认的写入丢失。
    hints:
      - 照刚才看过的那次运行做就行。现在最后一次选举会是谁赢？
    solution: |
      1. 关掉第一条规则。
      2. 让服务器 2 停机。通过服务器 3 写入，运行到静止。
      3. 让服务器 3 停机，启动服务器 2，运行到静止。

      服务器 2 带着空日志当选，并让服务器 1 截掉了 w1。
  majority-ack:
    title: 独自提交
    text: |
      所有规则都已重新打开。关掉“过半确认后才提交”。现在 Leader 只要把写入记到自己的磁盘上就提交，并立即答复客户端。
    goal: 只关掉这一条规则，让一次已确认的写入丢失。
    hints:
      - 别让两个 Follower 收到提案，再让它们俩选出 Leader。
    solution: |
      1. 关掉第二条规则。
      2. 隔离服务器 3，并通过它写入。写入立即得到确认。
      3. 运行到静止。

      服务器 1 和 2 已经过半，而它们都没有 w1。
  epoch-in-zxids:
    title: 只有一个计数器
    text: |
      关掉“ZXID 带有 Leader 的 epoch”。现在 ZXID 只是一个计数器，显示为 0.1、0.2 等。每一任 Leader 都从自己日志的末尾接着往下数。

      服务器 3 带着孤儿提案 w1 停机了。现在的 Leader 是服务器 2，它从没见过 w1。
    goal: 只关掉这一条规则，让两台服务器对外提供不同的历史。
    hints:
      - 下一次写入会得到哪个 ZXID？和孤儿提案的比一比。
      - Leader 只凭最新的 ZXID 判断 Follower 缺什么。
    solution: |
      1. 关掉第三条规则。
      2. 通过服务器 2 写入，运行到静止。w2 得到了和 w1 相同的 ZXID。
      3. 启动服务器 3，运行到静止。

      服务器 3 看起来已是最新，只收到一个空的 DIFF。于是别人提供 w2，它却提供 w1。一旦它成为 Leader，已确认的 w2 就丢了。
  epoch-in-votes:
    title: 由 ZXID 说了算
    text: |
      关掉“选票先比 epoch，再比 ZXID”。现在选票先比 ZXID，再比编号，正如很多文章描述的那样。

      先后两任 Leader 都带着孤儿提案停机了：服务器 3 有 epoch 1 的 w1，服务器 2 有 epoch 2 的 w2。只有服务器 1 在运行，它的日志是空的。
    goal: 只关掉这一条规则，让客户端读到一次写入，随后这次写入却丢了。
    hints:
      - 新 Leader 会提交自己日志里的全部内容。先让较早的孤儿提案被提交，并读到它。
      - 这个提案的 ZXID 还是原来的。哪张选票能胜过它？
    solution: |
      1. 关掉第四条规则。
      2. 启动服务器 3，运行到静止。它成为 Leader，并提交 w1。
      3. 通过服务器 3 读取，客户端看到了 w1。
      4. 让服务器 3 停机，启动服务器 2，运行到静止。

      ZXID 2.1 胜过 1.1，于是服务器 2 当选，w1 被抹掉了。其实服务器 1 的历史更新，但这一点只有从 `currentEpoch` 才看得出来。w1 虽然从未得到确认，客户端却已经读到了它，也许还据此采取了行动。
  history-before-epoch:
    title: epoch 存得太早
    text: |
      关掉“先保存历史，再保存 currentEpoch”。现在 Follower 一收到 DIFF 就保存新的 epoch，而写入要等到 NEWLEADER 才保存。

      w2 已经确认，存在于服务器 2 和 3 上。服务器 3 已停机。新 Leader 是服务器 2，它刚向服务器 1 发出 DIFF，补发 w2。
    goal: 只关掉这一条规则，让一次已确认的写入丢失。
    hints:
      - 点选 DIFF，单独送达它；按“单步”会把后面的消息也一起送达。这时服务器 1 的磁盘上有什么？
      - 就在这时让服务器 1 停机。再安排一次选举，让它凭 epoch 获胜。
    solution: |
      1. 关掉第五条规则。
      2. 点选 DIFF，按“送达”。服务器 1 的 `currentEpoch` 成了 2，却没有 w2。
      3. 让服务器 1 和 2 停机。
      4. 启动服务器 1 和 3，运行到静止。

      服务器 1 凭 epoch 获胜，并让服务器 3 截掉了 w2。旧版本的 ZooKeeper 确实会先保存 epoch，紧接着才保存写入。这个缺陷的编号是 ZOOKEEPER-4785，3.9 系列从 3.9.2 起已经修复。
  fix:
    title: 所有规则都在
    text: |
      一次出错的运行，就能说明某条规则不可缺少。要说明这些规则已经足够，却必须试遍所有的运行。

      缺陷查找器能对三台服务器做到这一点，但最多只考虑两次写入和四次选举。结论下方的“具体搜索了什么”会写明全部范围，以及没有考虑的情况。

      这里有一条规则是关着的，把它打开，再按“检查这些规则”。搜索可能需要半分钟。
    hints:
      - 你去掉的每一条规则都造成了损失，所以哪一条都不能关。
    solution: |
      打开“过半确认后才提交”，按“检查这些规则”。在搜索范围内，没有任何写入丢失。
  beyond:
    title: 范围之外
    text: |
      刚才的证明只针对三台服务器，对五台的情况什么也没说。这里的五台服务器规则齐全，却仍然丢了一次已确认的写入。

      这需要链路变慢、一次重启，外加两台停机，而且都恰好发生在最糟的时刻。用同样的方式拦住消息，真实的 ZooKeeper 3.8.0 和 3.9.3 也会丢掉这次写入。
  review-1:
    title: 复习：谁来接手？
    text: |
      本章最后有两道复习题。五台服务器已经提交了 w1。随后 Leader（服务器 5）发出 w2 的提案，只有服务器 1 和 2 收到。现在服务器 5 和 2 都停机了。
    question: 下一任 Leader 是谁？
    options:
      1: 服务器 1
      4: 服务器 4
      None: 没有，要等再启动一台
    hints:
      - 五台中的三台过半吗？它们的 epoch 相同，接下来比较什么？
    solution: |
      服务器 1 成为 Leader，因为三台之中它的 ZXID 最大。于是 w2 被提交，尽管客户端得到的是 `ConnectionLoss`。
  review-2:
    title: 复习：迟到的服务器
    text: |
      这一次只有服务器 1 收到了 w2，随后服务器 5 和 1 都停机了。另外三台选出了服务器 4，之后没有任何写入。现在服务器 1 启动，它的 ZXID 在运行中的服务器里最大。
    question: 服务器 1 和 w2 会怎样？
    options:
      leading-kept: 它接任 Leader，w2 被提交
      following-kept: 它成为 Follower，Leader 从它那里取回 w2
      following-gone: 它成为 Follower，w2 被丢弃
    hints:
      - 迟到的服务器会引发新的选举吗？握手时，历史是从哪一方传给哪一方的？
    solution: |
      它成为 Follower，w2 被 TRUNC 截掉。迟到的服务器直接加入现任 Leader，而 Leader 从不向 Follower 索取历史。w2 从未向客户端确认过。
notes:
  ready: 所有规则都开着。服务器 2 即将错过一次写入。
  two-disks: w1 存到过半的磁盘上之后才得到确认，这里是服务器 1 和 3。
  overlap: 选举同样需要过半，而任意两个多数派至少有一台服务器重合。这里就是服务器 1。
  survived: 历史最新的获胜，所以新 Leader 有 w1。现在服务器 2 也得到了它。
  slow: 服务器 5 发出了 w2 的提案，四条中有三条被延迟。
  counted: 服务器 1 为 w2 回了 ACK。提交需要三台，算上 Leader 已有两台。
  taken-back: w2 尚未提交，所以 Leader 让服务器 1 先把它截掉，再重发一遍。重发的提案还在途中。
  two-of-five: Leader 仍然算着服务器 1 之前的 ACK。它确认了 w2，而五块磁盘中只有两块存有 w2。
  beyond: 这两台都停机了，另外三台在没有 w2 的情况下继续工作。如果集群只有三台，第一个 ACK 就已经让 w2 提交了。
  three-left: 还剩下服务器 1、3 和 4。
  restarted: 服务器 1 重启了，日志里还有 w2。它即将重新加入 Leader。
traces:
  corrected: 写入为什么不会丢
  settled: 静止的三台服务器
  orphan: 孤儿提案
  two-orphans: 两个孤儿提案
  syncing: DIFF 正在途中
  no-history-in-votes: 编号最大的抹掉了写入
  taught: Leader 独自提交
  no-epoch-in-zxids: 两次写入，同一个 ZXID
  no-epoch-in-votes: 读到的写入又丢了
  no-history-before-epoch: 有 epoch，没有历史
  five: 五台服务器丢了一次写入
  review-votes: 谁来接手？
  review-late: 迟到的服务器
labels:
  taught: 独自提交
  corrected: 规则齐全
  no-history-in-votes: 只按编号选举
  no-epoch-in-zxids: 只有一个计数器
  no-epoch-in-votes: 由 ZXID 说了算
  no-history-before-epoch: epoch 存得太早
  five: 五台服务器
remember:
  - 提交和选举都需要过半，所以至少有一台服务器两边都参与。历史最新的获胜，所以 Leader 有那次写入。
  - ZXID 里的 epoch 用来区分不同 Leader 的写入。选票里的 epoch 表明谁的历史更新，所以必须先存历史，再存 epoch。
  - 搜索只能证明它范围之内的事。有五台投票服务器时，极少数情况下仍可能丢失已确认的写入。
practice: |
  沿用[多台服务器](../quorum/)一课里的三台服务器，把它们都启动。每台服务器的两个 epoch 都是普通的文本文件，和日志放在一起：

  ```sh
  grep . data*/version-2/*Epoch
  ```

  现在让编号最小的获胜：先让服务器 2 错过一次写入，再停掉服务器 3。每条命令之间等几秒：

  ```sh
  bin/zkServer.sh stop conf/zoo2.cfg
  bin/zkCli.sh -server 127.0.0.1:2181 create /w1
  bin/zkServer.sh stop conf/zoo3.cfg
  bin/zkServer.sh start-foreground conf/zoo2.cfg
  ```

  服务器 2 会把运行日志打印出来。每一行 `Notification` 就是一张选票，带有 `n.leader`、`n.peerEpoch`、`n.zxid` 和 `n.round`。再往下，`Getting a diff from the leader` 或 `Getting a snapshot from leader` 说明了它的同步方式。

  在另一个窗口执行 `bin/zkServer.sh status conf/zoo1.cfg`，会显示 `Mode: leader`。再看一次 epoch：服务器 1 和 2 的变大了，服务器 3 的落在后面。真实的 ZXID 用十六进制表示，2.1 就是 `0x200000001`。
