title: 会话的状态
summary: Disconnected 不等于 Expired，而客户端总是最后一个知道真相。
stages:
  watch:
    title: 连接不等于会话
    text: |
      **连接**是通往某台服务器的一条网络通道；**会话**是服务端为客户端保存的记录，连接换了很多次，它都可以不变。

      每当情况有变，客户端库就给 Watcher 发一个事件，其中带着新的**状态**。

      A 的超时时间是 4 秒，它有一个临时节点，B 在监听这个节点。A 马上要断网两秒。
  guess:
    title: 三个超时时间之后
    text: |
      A 又断网了，这次长达 12 秒，是超时时间的三倍。

      有篇流传很广的教程说，心跳一直得不到回应，客户端就会判定会话已经过期。
    question: A 用的是 3.8 客户端。12 秒后它仍未恢复网络，它最后收到的状态是什么？
    options:
      Expired: 如教程所说，Expired
      Disconnected: Disconnected
      Closed: Closed
    hints:
      - 在 A 看来，也可能是服务器全都停了。那种情况下，它的会话会过期吗？
    solution: |
      `Disconnected`。过期由服务端判定，而它没法通知一个联系不上的客户端。

      从 3.9.3 起，Java 客户端也会按自己的时钟，在超时时间的 4/3 之后放弃会话，那样的话此时它已经报告了 `Expired`。客户端断网后，它菜单里的**放弃会话**就是这个意思。
  expire:
    title: 把坏消息告诉它
    text: |
      那么，客户端要怎样才会收到 `Expired`？先单步执行 A，让它建立会话。
    goal: 让 A 收到 Expired。
    hints:
      - 让 A 断网，再让时间流逝，直到服务端结束它的会话。
      - 对 3.8 客户端来说，这个消息只能来自服务端。
    solution: |
      让 A 断网，等待 6 秒，再恢复网络。`Expired` 是服务端对重连太晚的客户端给出的答复。
  tour:
    title: 所有的状态
    text: |
      三个客户端会把表格逐行填上。有两种状态在这次运行里见不到。

      `ConnectedReadOnly` 来自集群里与多数同伴失去联系的服务器，“法定人数”一课会细讲。**可观看的运行**里有单独的演示，需要使用页面内的模拟器。

      `SaslAuthenticated` 在 SASL 登录（比如 Kerberos）成功后紧跟着 `SyncConnected` 出现，SASL 密码错误则得到 `AuthFailed`。这里**没有模拟** SASL。
notes:
  connected: SyncConnected 表示 A 既有连接，也有会话。
  disconnected: 连接没了，但会话还在，/a 也还在。
  same-session: 又是 SyncConnected，会话还是原来那个。B 什么也没察觉。
  server-decides: 服务端结束了 A 的会话。B 得知 /a 没了，A 却毫不知情。
  still-disconnected: 12 秒过去了，A 还在努力重连一个早已不存在的会话。
  expired: A 连上服务器，却被拒绝了。只有新建句柄，才能开始新的会话。
  frozen: A 卡住了，就像遇到一次很长的垃圾回收。它的连接并没有关闭。
  gave-up: A 超过三分之二的超时时间没收到任何消息，于是主动断开并重连，刚好赶上。
  round-trip: Disconnected 之后可以回到 SyncConnected，来回多少次都行。
  dead-end: 它也可能通向 Expired，那就再也回不去了。
  any-password: B 用名为 digest 的认证方式提交了密码。密码随便写都会被接受，它只决定 B 能访问哪些节点。
  auth-failed: 未知的认证方式会被拒绝，这个句柄也就此失效。
  closed: 客户端自己关闭时会收到 Closed，很多教程漏掉了它。
  after-close: 在已关闭的句柄上调用会得到 SessionExpired，尽管并没有发生超时。
  read-only: 三台服务器停了两台，成员 1 凑不够多数派了。它和 R 都允许只读模式，所以 R 在这里得到一个新会话。
  no-writes: 可以读，只是数据可能过时；不能写。
  majority: 多数派恢复，A 接着用原来的会话，R 则换成一个正式的会话。
  nobody-counts: 已经过去了三个超时时间，但没有一台服务器在计时。
  intact: 会话和 /a 都完好无损。长时间没有回应，并不能证明会话已经过期；不过从 3.9.3 起，Java 客户端这时已经自行放弃了。
traces:
  blip: 短暂断网
  outage: 已经过期，却不知情
  expired: 终于得知
  pause: 连接没断，却没了声音
  tour: 五种状态
  read-only: 失去多数派的服务器（页面内模拟器）
  servers-down: 服务器停机 12 秒（页面内模拟器）
labels:
  outage: 断网
  tour: 所有状态
  read-only: 集群
  two-views: A 的会话，两种视角
  told: A 收到的状态
  server: 在服务端
  open: 有效
  ended: 已结束
  none yet: 还没有
  states: 这次运行中出现的状态
  who: 谁收到了
  then: 之后的状态
  needs an ensemble: 需要集群
  not simulated: SASL，未模拟
remember:
  - "`Disconnected` 的意思是“不知道”。客户端库会自动重连，会话很可能还在。"
  - 别人看到你的节点消失，可能远早于你收到 `Expired`。从 `Disconnected` 起就不要再依赖它们。
  - "`Expired`、`Closed` 和 `AuthFailed` 都是终点。要新建句柄，并重新创建节点、重新设置 watch。"
java:
  - switch (event.getState()) { … }
  - zk.addAuthInfo("digest", "user:password".getBytes(UTF_8))
  - new ZooKeeper(hosts, 4000, watcher, /* canBeReadOnly */ true)
