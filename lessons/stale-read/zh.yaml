title: 读到旧数据
summary: 写入明明已经成功，另一个客户端却还看不到。
stages:
  watch:
    title: 读请求不经过 Leader
    text: |
      商店把订单存进 ZooKeeper，再通过别的渠道通知仓库。

      写入要等多数派确认，而**读取**由客户端所连的成员用自己的副本直接回答，所以读才这么快。
  break:
    title: 多数派不等于所有人
    text: |
      三个成员里只要有两个收到，A 的写入就算成功。剩下那个可能正忙，也可能网络很慢。

      在某个 Follower 的菜单里选择**拖慢**，就能让它落后。
    goal: 让 B 找不到 A 已经保存好的订单。
    hints:
      - B 连的是哪个成员？
      - 先拖慢成员 2，再把 A 执行完，然后把 B 执行完。
    solution: |
      成员 2 落后时，B 读到的是一棵较旧的树，那里还没有这个订单。
  fix:
    title: 先追上，再读取
    text: |
      ZooKeeper 保证客户端能看到**自己**的写入，也保证它看到的状态不会倒退，但不保证它能看到别人刚写的内容。
    goal: 即使有 Follower 落后，B 也能找到订单。
    hints:
      - "调用 `sync` 之后，客户端的下一次读取会等到它所连的成员追上 Leader。"
    solution: |
      在收到消息之后、读取之前，调用 {{`zk.sync(path, callback, null)`|`zk.sync(path)`}}。
notes:
  begin: A 连着成员 1，B 连着成员 2。
  committed: 写入已提交，这一次每个成员都应用了它。
  told: B 是从一条消息得知订单的，而 ZooKeeper 对这条消息一无所知。
  local: 成员 2 自己就回答了，没有去问 Leader。
  without-two: 写入已提交，A 也收到了响应，但成员 2 还没有应用它。
  stale: 订单明明存在，B 却得到 NoNode。这不违反任何承诺，B 只是读到了片刻之前的状态。
  synced: sync 让成员 2 应用了 Leader 已提交的写入。
  fresh: 现在 B 读到的状态至少和那条消息一样新。
traces:
  calm: 没有成员落后时
  taught: B 读到了过去
  corrected: B 先做 sync
labels:
  fresh: B 能看到别人告诉它的事
  delivered: B 读到了订单
  stale: 订单已经提交，但 B 所连的成员还没有它。
  undelivered: 运行结束了，B 始终没读到已付款的订单。
  invented: 客户端 B 最后得到的值并不是订单里的值。
  /orders/42: /orders/42
  committed: 已提交的值
  seen: B 读到的值
  message: 消息
remember:
  - 写入对所有人都是同一个顺序，但**读取可能滞后**。
  - 如果是从别的渠道得知某次写入的，读之前先 `sync`，或者用 watch 等节点出现。
  - "`sync` 不经过多数派确认，所以在真实集群上遇到罕见的竞争时仍可能漏掉写入。要求严格时，请把读取并入写操作，例如带版本检查的 `multi`。"
java:
  - zk.sync(path, callback, null)
  - zk.getData(path, false, stat)
