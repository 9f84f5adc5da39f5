title: 服务器如何选出 Leader
summary: 一张选票一张选票地看完一次选举，弄清谁会赢、为什么。
stages:
  watch:
    title: 三台空的服务器
    text: |
      集群里的服务器通过互发**选票**来选出 Leader。一张选票写着一位候选者，以及这位候选者的历史有多新。

      每台服务器先投给自己，收到更好的选票就改投。图中的小水滴就是选票，里面是候选者的编号。点选一张，可以看到它的各个字段。
  one-by-one:
    title: 五台服务器依次启动
    text: |
      这个集群有五台服务器，磁盘都是空的，现在只有服务器 1 在运行。其余几台按编号依次启动，每次都等集群静止下来，再启动下一台。
    question: 五台都启动之后，谁是 Leader？
    options:
      1: 服务器 1
      3: 服务器 3
      5: 服务器 5
    hints:
      - 只要过半服务器意见一致，选举就结束了。这里过半需要几台？
    solution: |
      服务器 3 是 Leader。第一次凑够过半时，它的编号最大。服务器 4 和 5 启动时已经有了 Leader，于是直接加入：选票再好，也不会把现任 Leader 赶下台。
  history:
    title: 让编号最小的获胜
    text: |
      编号只用来打破平局。在那之前，选票先比较各候选者日志里最新的 **ZXID**，这样获胜者一定拥有所有已提交的写入。

      点选一台服务器，可以让它停机或启动。客户端可以通过任意一台服务器写入。
    goal: 让服务器 1 成为 Leader。
    hints:
      - 服务器 1 的日志必须比一起参选的另一台更新，它才能赢。
      - 先让服务器 2 错过一次写入，再让服务器 3 退出。
    solution: |
      让服务器 2 停机，通过服务器 3 写入，运行到静止。然后让服务器 3 停机，启动服务器 2，再运行到静止。服务器 1 有这次写入而服务器 2 没有，所以服务器 1 虽然编号小，仍然获胜。
  epoch:
    title: 更长的日志
    text: |
      每一任 Leader 的任期都有一个编号，叫作 **epoch**。ZXID 1.2 表示 epoch 1 里的第二次写入。

      服务器 3 是 epoch 1 的 Leader，它把 w2 写入日志，还没传给别人就停机了。服务器 1 和 2 进入 epoch 2，什么都没写，也停机了。现在服务器 1 和 3 回来了。服务器 3 的 ZXID 更大，编号也更大。
    question: 这两台中谁会成为 Leader？
    options:
      1: 服务器 1
      3: 服务器 3
    hints:
      - 点选一张选票。哪个字段最先比较？
    solution: |
      服务器 1 成为 Leader。很多文章说先比较 ZXID，其实 `currentEpoch` 排在它前面：服务器 1 持有的是更晚一任 Leader 的历史。服务器 3 只能放弃 w2，而客户端从来没有得到过 w2 的确认。
  rounds:
    title: 轮次和 epoch
    text: |
      每张选票还带着一个**轮次**，ZooKeeper 源码里叫 `logicalclock`。它经常被误认为 epoch。

      这个集群经历过两次选举，所以上一任 Leader 是在第 2 轮选出的，epoch 是 2。之后所有服务器都停机了。现在服务器 1 和 2 即将重新启动。
    question: 下一任 Leader 在第几轮选出？它的 epoch 是多少？
    options:
      3-3: 第 3 轮，epoch 3
      1-3: 第 1 轮，epoch 3
      1-1: 第 1 轮，epoch 1
    hints:
      - 看看服务器的磁盘上有什么。
    solution: |
      第 1 轮，epoch 3。轮次只用来区分不同选举的选票，只存在内存里。epoch 保存在磁盘上，永远不会倒退。
  play:
    title: 你自己的集群
    text: |
      选好集群的大小，按“播放”看一次选举。之后随你操作：让服务器停机，单向或双向断开链路，延迟或丢弃消息。任何一步都可以后退。
    goal: 让两个不同的 Leader 各提交一次写入，并且客户端都得到确认。
    hints:
      - 先写入一次，运行到静止。然后去掉 Leader，但要留下过半的服务器。
    solution: |
      运行到静止，写入，再运行到静止。让 Leader 停机，运行到静止，然后再写入一次。
notes:
  compare: 选票先比 currentEpoch，再比最新的 ZXID，最后比编号。磁盘都是空的，所以只有编号不同。
  spread: 改投的服务器会通知其他所有服务器，最好的选票就这样传开。
  majority: 三台现在都投给服务器 3。每台再等 200 毫秒，以防还有更好的选票在路上。
  decided: 没有人宣布结果。每台服务器各自做出决定，然后 Follower 去连接 Leader。
  new-epoch: Leader 还不能提供服务。它要先让过半服务器接受新的 epoch，并同步它的历史。
  serving: Leader 和 Follower 开始为客户端提供服务。从这时起，它们之间只剩下心跳。
  two-of-five: 两台都投给服务器 2，但五台中的两台不过半，所以没有 Leader。
  three-of-five: 五台中的三台已经过半。还有两台没启动，服务器 3 就成了 Leader。
  late: 服务器 4 的编号更大，但其他服务器已经结束选举，只会告诉它谁是 Leader。
  missed: 服务器 1 和 3 已经过半，所以 w1 提交了。服务器 2 没有它。
  epoch-first: 服务器 1 的 currentEpoch 是 2，服务器 3 的是 1，所以根本轮不到比较 ZXID。
  round-one: 两台都从第 1 轮重新开始。它们的 epoch 还保存在磁盘上。
traces:
  three: 一张一张选票看选举
  five: 五台服务器依次启动
  free: 你自己的集群
  settled: 静止的三台服务器
  behind: 更新的日志胜过更大的编号
  epoch: 更晚的 epoch 胜过更大的 ZXID
  rounds: 轮次重新开始，epoch 不会
  takeover: 第二任 Leader 接手
labels: {three: 三台服务器, five: 五台服务器, free: 你自己的集群}
remember:
  - 选票先比 `currentEpoch`，再比日志里最新的 ZXID，最后才比编号。
  - 过半服务器意见一致，选举就结束。后来的服务器不论选票多好，都直接加入现任 Leader。
  - 轮次只在内存里，重启后从头开始。epoch 在磁盘上，只增不减。
