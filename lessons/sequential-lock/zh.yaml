title: 顺序节点锁
summary: 用带编号的节点排队，再找出这把看似正确的锁里的三个漏洞。
stages:
  watch:
    title: 先取号，再排队
    text: |
      上一课已经看到，排队等待的代价最小。三个客户端都要领一个订单号，但同一时刻只能有一个在领。它们各自创建一个**临时顺序节点**，ZooKeeper 按先来后到给节点编号。

      编号最小的持有锁，其余的只监听排在自己前面的那个节点，所以每次释放只会唤醒一个等待者。

      播放看看：只要运气不差，它能正常工作。
  break:
    title: 锁真的轮到你了吗？
    text: |
      这段代码一看到前面的节点被删除，就立刻开始干活。

      可是会话结束时节点也会消失，不管它的所有者有没有拿到过锁。

      现在由你决定谁先走、哪里出故障：请使用每个客户端卡片上的按钮。
    goal: 让两个客户端同时进入临界区。
    hints:
      - 单步执行 A，让它进入临界区后停在那里，再让 B 和 C 排到后面。
      - C 只监听 B 的节点。除了释放锁，还有什么能让这个节点消失？
      - 让 B 崩溃并等它的会话过期，然后单步执行 C 的事件线程。
    solution: |
      A 持有锁，B 等 A，C 等 B。B 的会话一结束，C 就收到 `NodeDeleted`，于是和 A 一起待在了临界区里。
  fix:
    title: 每收到一个事件，都重新看一眼
    text: |
      这段代码有三个漏洞。除了出现两个持有者，锁若恰好在某个时刻释放，等待者还可能永远睡下去，或者中途放弃却把节点留在队列里。它们在**可观看的运行**里都有演示。

      请修改代码，再让找错器来攻击它。
    goal: 无论步骤如何交错、即使有一次崩溃，每个客户端都能依次得到服务。
    hints:
      - 能证明你持有锁的，只有一份你的节点排在最前面的列表。
      - 让 Watcher 只负责打开闩锁，把活留给应用线程去干。
      - 写成循环。如果想监听时前面的节点已经不在了，就再来一轮。
    solution: |
      先列出子节点，排第一就进入；否则监听前一个节点并等待。收到任何事件或遇到 `NoNode`，都重新列一次。
notes:
  begin: 这把锁就是 /locks02 下的子节点队列，现在它是空的。
  ticket: 编号是 ZooKeeper 加上的，同一个父节点下绝不会重复。
  holds: A 的节点编号最小，所以 A 持有锁。
  watches: B 排第二，于是监听紧挨在自己前面的节点。
  chain: C 监听的是 B 的节点，而不是 A 的。每个等待者只看得到前一位。
  hand-over: 删除节点就是释放锁。只有 B 被唤醒，C 继续等待。
  in-watcher: 注意 B 在哪里干活：它在 Watcher 里，而且没有重新查看队列。
  calm-end: 每个客户端都得到了服务，队列也空了。那么这把锁就是对的吗？
  crashed: B 在等待时崩溃了。只要会话还在，它的节点就还在。
  expired: B 从没拿到过锁，它的节点却消失了。此时 A 还在临界区里。
  no-second-look: C 把 NodeDeleted 当成了“轮到我了”，其实它只表示“B 的节点没了”。
  two-holders: 出现了两个持有者。ZooKeeper 没有违背任何承诺，是代码自己多假设了一条。
  not-first: B 已经看到自己不是第一个，正准备再列一次。
  now-first: 这次 B 排第一，所以没有设置 watch，可它照样开始等待。
  hung: 再也没有什么能唤醒 B，C 也被堵在它后面。
  about-to-watch: B 选好了要监听 A 的节点，但 watch 还没有设上。
  gave-up: 节点先一步消失了。B 记下 NoNode 就返回“成功”，既没干活，也没删除自己的节点。
  leaked: B 的会话还活着，节点就一直留着，C 只能永远等下去。
  second-look: C 重新列了一次，发现 A 还在前面，接下来改为监听 A 的节点。
  safe: 直到列表显示自己排第一，C 才进入临界区。
traces:
  calm: 一切顺利时
  taught: 两个持有者
  hang: 等待者永远睡去
  leak: 节点被遗留
  corrected: 同样的崩溃，安然无恙
labels:
  served: 每个存活的客户端都得到服务
  empty: 没有遗留节点
  unserved: 有客户端始终没拿到锁就结束了。
  left-behind: 所有客户端都结束了，队列里却还留着节点。
  order id: 领订单号
  error logged; answering success: 记下错误，仍返回成功
remember:
  - 事件只说明有东西变了，并不表示轮到你了。每次收到事件都要**重新列出子节点**。
  - 前面的节点可能在 watch 设好之前就消失。`NoNode` 意味着再看一次，而不是放弃。
  - 在自己的线程里干活。在 Watcher 里干活会堵住这个客户端的所有其他事件。
java:
  - zk.create(path, null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getChildren(lock, false)
  - zk.getData(ahead, watcher, null)
  - zk.delete(me, -1)
