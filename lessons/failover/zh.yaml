title: 故障转移
summary: 服务器挂了，客户端换一台接着用，会话、节点和 watch 都还在。
stages:
  watch:
    title: 换个成员，会话不变
    text: |
      客户端拿到的**连接串**里列着所有成员，但它同一时刻只和其中一个通信。

      会话属于整个集群。所连的成员挂掉后，客户端库会尝试下一个地址，继续使用原来的会话。（Java 客户端会先把列表打乱；这里顺序固定，方便观察。）
  leader:
    title: Leader 挂了
    text: |
      A 连在成员 1 上，它是个 Follower。Leader 是成员 3，马上就要停止。
    question: A 会怎样？
    options:
      nothing: 毫无影响，它连的成员好好的
      blip: 短暂断开，但会话还在
      expired: 会话过期，节点消失
    hints:
      - 失去 Leader 的 Follower 无法确定自己的数据还是最新的。
    solution: |
      选举期间成员不提供服务，所以**所有**客户端都会断开。在真实集群里，它们通常一秒之内就会带着原来的会话连回来。
  tour:
    title: 让客户端搬家
    text: |
      A 的连接串是 1、2、3，一开始连在成员 1 上。
    goal: 让 A 连到成员 3 上，并且它的节点 /workers/a 还在。
    hints:
      - 先单步执行一次 A，让它创建节点，再停掉它所连的成员。
      - 同时停两个就不行了。先把第一个启动起来，再停下一个。
    solution: |
      停止 1，启动 1，再停止 2。集群的滚动升级就是这样一台一台做的。
notes:
  begin: A 连着成员 1，B 连着成员 2，成员 3 是 Leader。
  settled-in: 会话和节点在每个成员上都有，watch 却只在成员 1 上。
  moved: A 转去连成员 2，出示会话 ID 和密码，并重新设置了 watch。
  blip: 应用先看到 Disconnected，再看到 SyncConnected，什么都不用重新注册。
  restored: 最初设置 watch 的成员已经挂了，watch 照样触发。
  election: 日志最新的成员当选；日志一样新时，编号大的当选。
  everyone: A 所连的成员一直在运行，但为了选举，它断开了所有客户端。
  epoch: 每次写入都有一个流水号 zxid，它的前半部分是任期，每换一次 Leader 就增加，所以新的写入一定排在所有旧写入之后。
  follower: 原来的 Leader 以 Follower 的身份回来，并补上了错过的写入。
  stays: 客户端不会自己搬回去。
  arrived: 转移了两次，仍是同一个会话。
traces:
  recipe: Follower 挂了
  leader: Leader 挂了
  tour: 滚动重启
labels:
  told: A 的 Watcher 收到了什么
remember:
  - 连接串里要写上**所有**成员。
  - "`Disconnected` 很平常，每次选举都会出现。只有 `Expired` 才意味着节点和 watch 没了。"
  - 客户端绝不会转移到比自己见过的状态还旧的成员上。
java:
  - new ZooKeeper("zk1:2181,zk2:2181,zk3:2181", 10000, watcher)
  - event.getState() == KeeperState.Disconnected
