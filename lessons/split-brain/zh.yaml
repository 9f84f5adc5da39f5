title: 脑裂：同时有两个 Leader
summary: 把 Leader 和其他服务器隔开，看看它还能做什么。
stages:
  watch:
    title: Leader 被隔离
    text: |
      服务器停机时，它的连接会关闭，其他服务器马上就能发现。网络故障却不会通知任何人，只是消息不再到来。

      所以 Leader 和 Follower 之间要互发心跳。连续 `syncLimit` 个 tick 收不到消息，就放弃对方。这里是五个 tick，也就是 2.5 秒。
  two:
    title: 制造两个 Leader
    text: |
      两台服务器同时以 Leader 自居，叫作**脑裂**。很多文章说 ZooKeeper 在任何时刻都只有一个 Leader。可是，每台服务器都只看自己的计时器。

      点选一台服务器，可以隔离它、让它停机或启动。用“等一个 tick”让时间过去；“运行到静止”会错过你要找的那一刻。
    goal: 让两台服务器在同一时刻都以 Leader 的身份对外服务。
    hints:
      - 服务器 3 被隔离后，还会继续当大约五个 tick 的 Leader。另外两台必须在这之前选出 Leader。
      - 重启的服务器不会等待原来的 Leader，而是立即发起选举。
    solution: |
      1. 隔离服务器 3。
      2. 让服务器 1 停机再启动，对服务器 2 也这样做。
      3. 按“等一个 tick”。

      服务器 2 成了 epoch 2 的 Leader，而服务器 3 仍是 epoch 1 的 Leader。对两个 Follower 按“立即超时”，效果和重启它们一样。
  commit:
    title: 各写一次
    text: |
      服务器 3 被隔离了，但仍是 epoch 1 的 Leader。服务器 2 是 epoch 2 的 Leader，服务器 1 跟随它。客户端能连上这两个 Leader，即将向它们各发一次写入。
    question: 哪些写入会成功？
    options:
      2-3: 都成功
      2: 只有通过服务器 2 的
      3: 只有通过服务器 3 的
      none: 都不成功
    hints:
      - 两个 Leader 都会记日志、发提案。接下来还需要什么？
    solution: |
      只有通过服务器 2 的写入成功。服务器 3 也发出了提案，但等不到 ACK。即使链路恢复也没有用：服务器 1 和 2 已经接受了 epoch 2，不会再跟随更旧的 Leader。
  stale:
    title: sync 之后仍读到旧数据
    text: |
      常有人说，`sync` 之后的读取一定能看到所有已成功的写入，也就是满足**线性一致性**。但 `sync` 只是追上某个 Leader，而 Leader 不会去问别人自己还是不是 Leader。

      现在服务器 2 和 3 又同时是 Leader。服务器 3 大约四个 tick 之后就会退位，所以不要运行到静止。
    goal: 使用“sync 后读”，却漏掉一次此前已确认的写入。
    hints:
      - 先让一次写入得到确认。两个 Leader 中只有一个做得到。
      - 然后去问另一个 Leader。
    solution: |
      1. 通过服务器 2 写入，按“等一个 tick”。这时 w2 已确认。
      2. 在“客户端”一栏选择服务器 3，按“sync 后读”。

      服务器 3 从没见过 w2，返回的结果里自然没有它。
notes:
  ready: 三台服务器都有写入 w1。网络即将出现故障。
  cut: 服务器 3 联系不上任何其他服务器，自己却不知道。客户端仍然能连上它。
  still-reads: 读取不需要其他服务器，所以一切照常。
  stuck: 服务器 3 甚至还接受写入。但提案堵在断开的链路上，不可能有 ACK 回来。
  silence: 两秒过去了，毫无音讯。计时器快要到期，客户端还在等待。
  new-leader: 服务器 1 和 2 选出了新 Leader。服务器 3 得不到过半支持，已经退位，并断开了客户端。
  rejoined: 服务器 3 以 Follower 的身份回来，只能把 w2 从日志里截掉。这次写入从未向客户端确认过。
  both-lead: 服务器 2 和 3 都在以 Leader 的身份对外服务，各有各的 epoch。
  both-proposed: 两个 Leader 各自记下了不同的写入，并发出提案。
  one-commits: 服务器 2 收到服务器 1 的 ACK，于是提交。服务器 3 只有自己这一块磁盘。
  one-leader: 服务器 3 退位，它的写入以 ConnectionLoss 结束。Leader 有过两个，能提交的只有一个。
  stale: w2 已经确认，客户端也调用了 sync，却仍然读不到它。
traces:
  three: Leader 被隔离
  settled: 静止的三台服务器
  two: 两个 Leader
  commit: 向两个 Leader 各写一次
  stale: sync 之后仍读到旧数据
labels: {three: 三台服务器}
remember:
  - 在几个 tick 之内，可能有两台服务器都以 Leader 自居，但只有得到过半支持的那台能提交。
  - 被隔离的 Leader 还会继续响应读请求，时间约为 `syncLimit` 个 tick，按常用配置就是 10 秒。
  - "`sync` 不询问过半服务器，所以之后的读取仍可能是旧数据。不能容忍这一点时，要用带版本号的写入。"
