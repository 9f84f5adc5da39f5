title: 阻塞锁
summary: 编写一个等到轮到自己才返回的 lock 方法，并让它经得起不巧的时序和短暂的断线。
stages:
  watch:
    title: 等待通知
    text: |
      这仍是顺序节点锁，它的 `lock` 方法在获取锁之后才返回。

      等待用的是**监视器**，也就是 Java 中 `wait` 和 `notifyAll` 背后的机制：主线程调用 {{`wait()`|`signal.wait()`}}，Watcher 用 {{`notifyAll()`|`signal.notify_all()`}} 唤醒它。
  break:
    title: 通知先于等待
    text: |
      监视器不会记住通知。一次通知只唤醒当时正在等待的线程，之后才开始等待的线程收不到。

      Watcher 在事件线程中执行，与主线程互不等待。
    goal: 让一个客户端的节点排在队首，它却永远等待下去。
    hints:
      - 如果 Watcher 恰好在注册监听之后、主线程开始等待之前执行，会怎样？
      - 先让客户端 A 获取锁。运行客户端 B，在它注册监听之后停下。
      - 让客户端 A 执行完。先让客户端 B 处理事件，然后才运行客户端 B。
    solution: |
      运行客户端 A 五次、客户端 B 四次，再运行客户端 A 两次。让客户端 B 处理事件，再运行客户端 B 一次。

      客户端 B 的 Watcher 发出通知时，没有线程在等待。等主线程开始等待，监听已经失效了。
  fix:
    title: 不会丢失的信号
    text: |
      请修改 `lock`，使通知不会丢失。

      代码开头还有一个小缺陷：两个客户端可能都发现父节点不存在，随后其中一个的 `create` 因 `NodeExists` 而失败。
    goal: 三个客户端轮流获取锁，队列中不遗留节点。即使有一个客户端崩溃也是如此。
    hints:
      - "{{`CountDownLatch`|`latch()`}} 一旦归零就一直是零，不会错过通知。每次注册监听都新建一个。"
      - 父节点直接用 `create` 创建，忽略 `NodeExists` 即可。
    solution: |
      每轮循环新建一个 {{`CountDownLatch`|`latch()`}}，由 Watcher 唤醒主线程。父节点不必先检查，直接创建并忽略 `NodeExists`。{{从调用 `exists` 到调用 `wait()` 一直持有监视器，也能避免通知丢失。|}}
  outage:
    title: 等待者断开连接
    text: |
      这段代码已改用 {{`CountDownLatch`|`latch()`}} 等待。客户端 A 持有锁，客户端 B 在等待。

      现在客户端 B 短暂断开连接，并处理收到的事件，会话没有过期。随后客户端 A 释放锁。
    question: 最后队列中有什么？
    options: {nothing: 没有节点, B: 客户端 B 的一个节点, B-B: 客户端 B 的两个节点}
    hints:
      - Watcher 也会收到 Disconnected。客户端 B 接下来调用什么？这次调用能成功吗？
    solution: |
      客户端 B 的一个节点。`Disconnected` 唤醒了客户端 B，它的下一次调用因 `ConnectionLoss` 而失败。客户端 B 放弃了，会话却还在，它的节点会堵住所有后来的客户端。
  fix-outage:
    title: 应对短暂断线
    text: |
      任何调用都可能因 `ConnectionLoss` 而失败，所以要重试到有结果为止。

      正如“丢失的响应”一课所示，这样失败的 `create` 或 `delete` 仍可能已经执行。
    goal: 两个客户端轮流获取锁，队列中不遗留节点。即使发生一次崩溃或一次短暂断线，也是如此。
    hints:
      - 写一个辅助方法 `retry`，只要得到 `ConnectionLoss` 就重试。哪个调用不能直接用它？
      - 重新创建顺序节点之前，先用 {{`zk.getEphemerals(LOCK)`|`zk.get_ephemerals(LOCK)`}} 查看自己的会话是否已有节点。
      - 重试的 `delete` 可能得到 `NoNode`，这说明第一次已经成功。
    solution: |
      凡是得到 `ConnectionLoss` 的调用都重试，并允许 `delete` 得到 `NoNode`。重新创建顺序节点之前，先查找属于自己会话的节点，找到就直接使用。
notes:
  begin: 客户端 A 和客户端 B 各需要获取一次锁。锁的父节点还不存在。
  parent: 客户端 A 发现父节点不存在，于是创建了它。
  joined: 客户端 A 调用 lock，把自己的节点加入队列。
  holds: 客户端 A 的节点排在第一，lock 已经返回，它进入了临界区。
  second: 客户端 B 排到了客户端 A 后面。
  watch-then-wait: 客户端 B 在客户端 A 的节点上注册了监听，但还没有开始等待。
  asleep: 客户端 B 调用 getAllChildrenNumber 统计了排队的节点数，随后主线程开始等待。它的事件线程空闲，随时可以执行 Watcher。
  released: 客户端 A 释放了锁，客户端 B 的监听随之触发。
  notified: 客户端 B 的 Watcher 通知了主线程，主线程将重新读取队列。
  second-holds: 客户端 B 发现自己排在第一，进入了临界区。
  calm-end: 两个客户端都获取过锁。通知到来时，客户端 B 已经在等待了。
  in-between: 客户端 M 从命令行加入了队列。客户端 B 排在第三，监听客户端 M 的节点。
  middle-leaves: 客户端 M 还没有获取过锁就离开了。
  looks-again: 客户端 B 重新读取队列，发现客户端 A 还在前面。这部分代码是正确的。
  gap: 客户端 B 已注册监听，但还没有开始等待。
  nobody-waiting: 客户端 B 的 Watcher 发出了通知，可是没有线程在等待。这次通知丢失了。
  too-late: 客户端 B 排在队首，却会永远等待。后来的客户端都会被它堵住。
  blip: 客户端 B 的连接断开了。它的 Watcher 将收到 Disconnected，这个事件同样会唤醒它。
  throws: 客户端 B 在连接恢复之前读取队列，因 ConnectionLoss 而失败。
  orphan: 客户端 B 的会话还在，节点也还在。这个节点排在队首，却没有谁会删除它。
  tries-again: 客户端 B 得到 ConnectionLoss，但这段代码会重试。
  waits-again: 客户端 B 重连后读取了队列，再次监听客户端 A 的节点。
  both-missing: 两个客户端都发现父节点不存在。
  node-exists: 客户端 B 还没有加入队列，create 就因 NodeExists 而失败。
  by-hand: 运维人员删除了客户端 B 的节点。客户端 B 只监听客户端 A 的节点，所以并不知情。
  not-in-list: 客户端 B 被唤醒后找不到自己的节点。它在队列中没有位置，只能失败。
  first-call: 客户端 A 持有锁，即将再次调用 lock。
  overwritten: 客户端 A 有了第二个节点，并忘掉了第一个节点的路径。此时解锁会删错节点。
  self-wait: 客户端 A 在等待自己。这把锁的持有者不能再次获取它。
  latch-open: 客户端 B 的 Watcher 又一次在主线程等待之前执行，但这次信号会保留下来。
  passes: 客户端 B 不会阻塞，接下来将重新读取队列。
  safe: 两个客户端都获取过锁，队列也空了。
  holder-cut: 客户端 A 在持有锁时断开了连接。它只收到了 Disconnected。
  no-recipe: 客户端 A 的会话已过期，客户端 B 也进入了临界区。任何锁都无法避免这一点，对策见讲隔离令牌的一课。
traces:
  calm: 一切顺利时
  middle: 中间的等待者离开
  taught: 通知丢失
  latched: 信号不再丢失
  outage: 等待者断开连接
  first-start: 争着创建父节点
  node-deleted: 等待者的节点被删除
  twice: 重复加锁
  corrected: 等待者重试
  cut-off-holder: 任何锁都无法避免的情况
labels:
  latched: 信号不丢失
  twice: 重复加锁
  served: 每个运行中的客户端都获取到锁
  empty: 没有遗留节点
  unserved: 有客户端仍在运行，却始终没有获取到锁。
  no-session: 有客户端的会话结束了，而服务的其他部分还要使用这个会话。
  left-behind: 已经没有客户端在执行业务，队列里却还留着节点。
  resource: 共享资源
remember:
  - Watcher 可能在你开始等待之前就执行。每次注册监听都**新建**一个 `CountDownLatch`，或者在注册监听时就持有监视器。
  - 连接状态的事件也会唤醒等待者，所以下一次调用可能得到 `ConnectionLoss`。
  - 这把锁不能被持有者重复获取，也不能由多个线程共用。生产环境请使用经过检验的实现，如 Curator 库的 `InterProcessMutex`。
