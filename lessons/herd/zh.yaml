title: 羊群效应
summary: 释放一次锁，惊醒所有等待者。从 2 个竞争者到 50 个，数一数代价。
stages:
  watch:
    title: 全都醒了，只有一个抢到
    text: |
      十个客户端各用各的会话，争同一把同名节点锁。一个抢到了，其余九个都在监听 `/locks`。

      播放看看，释放一次锁会引起多大动静。Watcher 每被调用一次，就算一次**唤醒**。
  count:
    title: 数一数唤醒次数
    text: 第一次释放带来了九次唤醒。现在锁在 C2 手里，另外八个又回去等了。
    question: 等十个客户端都轮完，一共会唤醒多少次？
    options: {9: "9", 18: "18", 45: "45", 90: "90"}
    hints:
      - 每次释放都会唤醒所有还在等的客户端，而等的人每轮少一个。
    solution: 9 + 8 + … + 1 = 45。N 个竞争者就是 N(N−1)/2 次，五十个要 1225 次。
  queue:
    title: 换成排队
    text: |
      还是这十个客户端，这次各自创建一个带编号的节点，只监听排在自己前面的那一个。

      答完之后，可以改一改竞争者的数量，在图表里比较这两把锁。
    question: 等十个客户端都轮完，一共会唤醒多少次？
    options: {1: "1", 9: "9", 18: "18", 45: "45"}
    hints:
      - 释放锁时删掉的那个节点，有几个客户端在监听？
    solution: 交接九次，每次只唤醒一个。N 个竞争者就是 N−1 次，五十个也只要 49 次。
  shared:
    title: 为什么自己测不出来
    text: |
      回到同名节点锁。这次十个请求都来自同一台 Web 服务器，共用它的**一个会话**。
    question: 等十个请求都轮完，一共会唤醒多少次？
    options: {1: "1", 9: "9", 45: "45"}
    hints:
      - 一个客户端只有一个事件线程，它的两个 Watcher 能同时运行吗？
    solution: |
      九次。Watcher 一个接一个地运行，前一个释放了锁，后一个才开始抢。只有像生产环境那样会话很多时，羊群才会出现。
notes:
  holds: C1 最先创建出节点，锁归它。
  loser: C2 晚了一步。它监听 /locks，等那里有变化再试。
  all-wait: 现在九个客户端盯着同一个地方。
  release: 删除一次，发出九个事件。
  all-awake: 九个全醒了，都准备去创建同一个节点。
  one-wins: C2 抢到了，其余八个还不知道。
  for-nothing: 八个客户端白醒一场，各发了两次请求，只为回去接着等。这就是羊群效应。
  again: 目前唤醒了九次。C2 持有锁，还有八个在等。
  second-release: 第二次释放，剩下的八个又全被叫醒。
  herd-total: 轮完十个，唤醒了 45 次。竞争者多一倍，代价约为四倍。
  neighbour: C2 只监听紧挨在自己前面的节点。
  chain: 同样是九个 watch，却分别设在九个节点上。
  one-event: 删除一次，只发一个事件，其余八个不受打扰。
  queue-total: 轮完十个，只唤醒了 9 次，一次也没浪费。
  shared: 一个请求持有锁，另外九个各留下一个 Watcher，都在同一个会话上。
  one-notification: 服务端只发一条通知，由客户端依次交给九个 Watcher。
  in-turn: 第二个 Watcher 还没开始，第一个就已经拿到锁又释放了。
  shared-total: 每次重试时锁都是空闲的。只有一个会话，就没有羊群。
traces:
  stampede: 释放一次
  same-name: 同名节点锁，十个会话
  sequential: 顺序节点锁，十个会话
  one-session: 同名节点锁，一个会话
labels:
  same-name: 同名节点锁
  sequential: 顺序节点锁
  one-session: 共用一个会话
  contenders: 竞争者
  cost: 目前的代价
  turns: 加锁次数
  wakeups: 唤醒次数
  served: 每个存活的客户端都得到服务
  unserved: 有客户端始终没拿到锁就结束了。
  order id: 领订单号
remember:
  - 大家都监听同一处，一有变化就全被唤醒：N 个竞争者要唤醒 **N(N−1)/2** 次。
  - 各自只监听前一个节点，每次释放只唤醒一个：N 个竞争者只要 **N−1** 次。
  - 测试时要给每个竞争者单独的会话，共用会话会把羊群效应藏起来。
java:
  - zk.create("/locks/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.getChildren("/locks", watcher)
  - zk.create("/locks02/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getData(ahead, watcher, null)
