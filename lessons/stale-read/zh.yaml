title: 读到旧数据
summary: 一个客户端的写入已经成功，另一个客户端却还看不到。
stages:
  watch:
    title: 读请求如何处理
    text: |
      网店把订单存入 ZooKeeper，再通过别的途径（比如 HTTP 调用）通知仓库。

      写入需要过半的服务器参与，读取则不需要：客户端所连的服务器直接用自己的那份节点树来回答。
  break:
    title: 服务器滞后
    text: |
      服务器先把变更**写入日志**，稍后才把它**应用**到节点树上。写入方不会等所有服务器都应用完，所以繁忙的 Follower 可能**滞后**。

      你可以拖慢一台 Follower，使它暂时不应用任何写入。
    goal: 让客户端 B 找不到客户端 A 已经保存的订单。
    hints:
      - 客户端 B 的读请求由哪台服务器回答？
      - 这台服务器必须在客户端 A 写入之前就开始滞后。
    solution: |
      先拖慢服务器 2。运行客户端 A 两次，再运行客户端 B 两次。客户端 B 读到的是较旧的节点树，里面还没有这个订单。
  fix:
    title: 先同步再读
    text: |
      ZooKeeper 保证客户端能看到自己的写入，但不保证它能看到别人刚刚写入的内容。调用 `sync` 可以让客户端所连的服务器追上 Leader。

      请修改 {{`read`|`warehouse`}}，让它总能找到订单。
    goal: 即使有 Follower 滞后，客户端 B 也要读到订单的真实状态。
    hints:
      - 同一个会话的调用按顺序执行，所以在 `sync` 之后发出的读请求会等它完成。
      - "{{在 Java 中，`sync` 会立即返回，并在完成时调用你传入的回调。回调可以是空的：`(code, synced, context) -> { }`。|`zk.sync` 的参数是即将读取的路径。}}"
    solution: |
      在读取之前调用 {{`zk.sync(path, (code, synced, context) -> { }, null)`|`zk.sync(path)`}}。用监听等待节点出现，或者反复读取直到读到为止，也都可以。
notes:
  begin: 客户端 A 是网店，连接服务器 1；客户端 B 是仓库，连接服务器 2。
  committed: 客户端 A 保存了订单。这一次每台服务器都立刻有了这个新节点。
  sent: 客户端 A 给仓库发了一条消息，这条消息不经过 ZooKeeper。
  told: 客户端 B 收到消息，得知订单已经存在。
  local: 客户端 B 读到了订单。服务器 2 没有询问 Leader，自己直接作了回答。
  without-two: 客户端 A 的写入已经成功，但服务器 2 还没有把它应用到自己的节点树上。
  stale: 订单明明存在，客户端 B 却得到了 NoNode。它读到的是片刻之前的节点树。
  synced: 客户端 B 的 sync 让服务器 2 追上了 Leader。
  fresh: 客户端 B 找到了订单，因为它现在读到的数据不会比那条消息更旧。
traces:
  calm: 没有服务器滞后
  taught: 客户端 B 读到旧数据
  corrected: 客户端 B 先同步
labels:
  fresh: 客户端 B 能看到消息里说的订单
  delivered: 客户端 B 读到订单
  stale: 订单已经保存，客户端 B 得到的回答却是它不存在。
  undelivered: 运行结束了，客户端 B 还没有读到订单。
  invented: 客户端 B 最后得到的值并不是订单的内容。
  /orders/42: /orders/42
  committed: 已保存
  seen: 客户端 B 读到
  message: 消息
remember:
  - 所有服务器都按同一个顺序应用写入，但读到的节点树可能稍旧。
  - 如果是从别的途径得知某次写入的，读取前要先调用 `sync`，或者用监听等待节点出现。
  - "`sync` 询问的是 Leader，而不是过半的服务器，所以恰逢 Leader 更替时[仍可能漏掉写入](../split-brain/)。只有写操作（比如带版本号的写入）才一定基于最新的数据。"
