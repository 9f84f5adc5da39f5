title: 服务注册
summary: 用临时节点公布自己的地址，每个会话不多不少，只注册一次。
stages:
  watch:
    title: 我在这里
    text: |
      一个服务运行在好几台机器上，它们叫**提供者**，随时可能上线或下线。调用服务的一方叫**消费者**，需要知道它们的地址。

      于是每个提供者都在 `/servers` 下创建一个临时节点，写上自己的地址。这份名单就是**注册中心**，它会自动清理。

      这段代码在 Watcher 收到 `SyncConnected` 时注册。节点以服务命名，这是一个秒杀（seckill）服务。
  break:
    title: 又连上了
    text: |
      这段代码把 `SyncConnected` 当成了“我刚启动”。客户端还会在什么时候收到它？

      这里的一切都发生在事件线程里，请使用卡片上的**事件**按钮。
    goal: 让同一个提供者在注册中心里出现两次。
    hints:
      - 不断点击 A 卡片上的**事件**，直到它注册完成。
      - 让 A 断网后马上恢复，中间不要等待，再处理它的事件。
    solution: |
      短暂断网之后，A 连回原来的会话，又收到一次 `SyncConnected`。旧节点一直都在，它却又建了一个。
  fix:
    title: 每个会话注册一次
    text: |
      这段代码还有一个相反的漏洞：收到 `Expired` 时节点已经没了，它却再也不会重新注册。

      有两种办法看似可行，其实不对：删掉节点再重建，或者只新建会话。它们在**可观看的运行**里都有演示。
    goal: 即使发生两次断网或会话过期，每个运行中的提供者也都恰好注册一次。
    hints:
      - 收到 `SYNC_CONNECTED` 时，只有这个会话还没有节点才注册。`event.zk.get_ephemerals("/servers").paths` 会列出它已有的节点。
      - 收到 `EXPIRED` 就调用 `connect(on_event)`，新句柄随后也会收到 `SyncConnected`。
      - 任何调用都可能得到 `ConnectionLoss`，记得检查 `.err`。这时直接返回就行，之后还会有事件。
    solution: |
      每次收到 `SyncConnected`，先问这个会话有没有节点，没有才创建。收到 `Expired` 就新建句柄。这份答案还会在 `/servers` 不存在时创建它。
notes:
  begin: 两个提供者正在启动，注册中心还是空的。
  handshake: A 有了会话，它的 Watcher 马上就会得知。
  registered: 节点的数据是 A 的地址。名字带顺序编号，所以提供者之间不会重名。
  both: 现在消费者只要列出 /servers，就能找到它们俩。
  closed: B 是正常关闭的，所以立刻从注册中心消失了。
  crashed: A 已经死了，但在 30 秒的超时时间用完之前，它还留在名单里。
  cleaned: 不用谁动手删除 A，注册中心自己就清理干净了。
  blip: A 断网了，但会话和节点都还在。
  same-session: A 连回了原来的会话，又收到一次 SyncConnected。
  twice: 两个节点，同一个所有者。随机挑选的消费者选中 A 的机会成了别人的两倍。
  thrice: 每重连一次，就多一个。
  timed-out: A 离开得太久，会话结束了，节点也没了。
  never-returns: A 还在运行，句柄却已经失效。消费者再也找不到它了。
  no-node: /servers 不存在，全新的服务器上就是这样。A 记下 NoNode，就不再尝试了。
  library: 收到 Expired 后，这段代码新建了一个会话。有些客户端库会自动这么做。
  empty-session: A 连上了，却不在名单里。新会话里既没有节点，也没有 watch。
  short-drop: A 只断了 2 秒。节点一直都在，监听它的 Boss 什么也没察觉。
  needless: A 想从头来过，删掉了自己的节点。在 Boss 看来，这和 A 死了一模一样。
  has-node: 这个会话已经有节点了，什么都不用做。
  starts-over: 会话已经结束，于是 A 新建了一个句柄。
  back: 新会话还没有节点，所以 A 重新注册了。
traces:
  calm: 提供者上线和下线
  taught: 注册了三次
  expired: 再也没有注册
  no-parent: 没有 /servers
  new-handle: 只新建会话还不够
  recreate: 一次多余的故障转移
  corrected: 断网又过期，安然无恙
labels:
  new-handle: 新会话
  recreate: 删了重建
  once: 没有提供者重复注册
  listed: 运行中的提供者都在名单里
  steady: 不删除仍然有效的节点
  duplicate: 有提供者在同一个会话里建了两个节点。
  unlisted: 有提供者正在运行，注册中心里却没有它的地址。
  flicker: 会话还在，节点却被删除了。在别人看来，这个提供者已经死了。
  registry: 注册中心
  missing: 不在名单里
  "A is dead: failing over": A 已死，开始故障转移
remember:
  - 每次重连都会收到 `SyncConnected`。应当每个**会话**注册一次，而不是每个连接注册一次。
  - 收到 `Expired` 后要新建句柄并重新注册，旧会话的东西一样也不会留下。
  - 重连之后不要动自己的节点。删除它，就等于告诉所有人你已经死了。
java:
  - zk.create("/servers/seckillServer", address, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getEphemerals("/servers")
  - event.getState() == KeeperState.Expired
  - zk = new ZooKeeper(hosts, 30000, watcher)
