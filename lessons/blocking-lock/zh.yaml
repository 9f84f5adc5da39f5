title: 阻塞式的锁
summary: 一个会排队等待的 lock()，和一次来早了的 notify。
stages:
  watch:
    title: 睡到被叫醒为止
    text: |
      还是顺序节点锁，这次写成了 `lock` 函数，拿到锁才返回。它每次收到事件都会重新列出子节点，这一点做得对。

      它靠**监视器**（monitor）来等待，相当于 Java 的 `wait` 和 `notifyAll`：应用线程在 `signal.wait()` 里睡下，Watcher 用 `signal.notify_all()` 叫醒它。
  break:
    title: 还没睡下，就来叫了
    text: |
      监视器没有记忆：notify 只能叫醒当时正在等的线程，后来的就不管了。

      每个客户端有两个线程。卡片上的**单步**执行应用线程，**事件**执行事件线程。
    goal: 让某个客户端明明排在队首，却永远睡下去。
    hints:
      - 先让 A 拿到锁。单步执行 B，直到它设好 watch，停在 `signal.wait()` 之前。
      - 让 A 执行完。先点 B 卡片上的**事件**，再点**单步**。
    solution: |
      B 刚设好 watch，A 就释放了锁。B 的 Watcher 发出 notify 时还没有人在等；等 B 睡下，watch 已经用掉了。
  fix:
    title: 换一个记得住的信号
    text: |
      还有两个漏洞：同时启动的客户端会争着创建父节点；短暂断网会让等待者抛出异常，把节点留在队列里。它们在**可观看的运行**里都有演示。

      查找缺陷时只会短暂断网，会话不会因此过期。如果断网久到持有者的会话过期，任何锁都挡不住下一个客户端，这种情况也有演示。
    goal: 无论步骤如何交错、即使有一次崩溃或短暂断网，两个客户端都能得到服务，且不遗留节点。
    hints:
      - "`latch()` 打开之后就一直开着。每设一次 watch，就新建一个。"
      - 直接创建父节点，忽略 `NodeExists` 就行。
      - 写一个 `retry` 函数，只要 `.err` 是 `"ConnectionLoss"` 就重试。设置 watch 的调用失败了，就重新列一次。
      - 返回 `ConnectionLoss` 的 `create` 也可能已经成功了。再建一个节点之前，先看看 `zk.get_ephemerals(LOCK).paths` 里是不是已经有了。
    solution: |
      每一轮都等一个新的闩锁，遇到 `ConnectionLoss` 就重试。重试创建顺序节点之前，这份答案还会用 `get_ephemerals` 确认上一次是不是其实成功了，详见“丢失的响应”一课。
notes:
  parent: 父节点不存在，A 就把它建了出来。
  holds: A 的节点排在最前面，所以 lock() 返回了。
  watch-then-wait: B 开始监听 A 的节点。睡下则是另外一步。
  asleep: B 的应用线程睡下了，事件线程还空闲着。
  notified: Watcher 叫醒了 B，B 会重新查看队列。
  calm-end: 一切正常，因为 notify 到来之前 B 已经睡下了。
  in-between: M 从命令行排了进来，所以 B 排第三，监听的是 M 的节点。
  middle-leaves: M 还没拿到锁就走了。
  looks-again: B 重新列了一次，发现 A 还在前面。代码的这一部分是对的。
  gap: B 设好了 watch，但还没有睡下。
  nobody-waiting: Watcher 发出了 notify，可是没有人在等，这次 notify 就丢了。
  too-late: B 排在队首，却睡着了。后来的客户端都会被堵在它后面。
  blip: Watcher 也会收到连接状态的事件，所以 Disconnected 会把 B 叫醒。
  throws: 网络还没恢复，B 就去列子节点，于是抛出了 ConnectionLoss。
  orphan: B 的会话还在，节点也就还在。它排在队首，却再也没有人会删除它。
  both-missing: 两者都看到父节点不存在。
  node-exists: 只有一个 create 能成功。B 还没排上队就抛出了异常。
  by-hand: 运维删掉了 B 的节点。B 只监听 A 的节点，所以毫不知情。
  not-in-list: B 醒来后找不到自己的节点。队列里已经没有它的位置，它只能失败。
  first-call: A 已经持有锁，却又要调用一次 lock()。
  overwritten: A 有了第二个节点，state.me 里的第一个被覆盖了。这时解锁会删错节点。
  self-wait: A 在等它自己。这把锁不可重入，持有者不能再次加锁。
  latch-open: Watcher 又赶在 B 等待之前执行了。不过闩锁打开之后就一直开着。
  passes: 所以 B 直接通过，重新去列子节点。
  safe: 两个客户端都得到了服务，队列也空了。
  holder-cut: A 持有锁时断网了，它收到的只有 Disconnected。
  no-recipe: A 的会话过期了，B 进入临界区并没有错。任何锁都防不住这种情况，对策见“防护令牌”一课。
traces:
  calm: 一切顺利时
  middle: 中间的等待者离开
  taught: 丢失的 notify
  outage: 等待者断网
  first-start: 争着创建父节点
  node-deleted: 等待者的节点被删除
  twice: 连续加锁两次
  corrected: 同样的时机，安然无恙
  cut-off-holder: 任何锁都防不住的事
labels:
  twice: 加锁两次
  served: 每个存活的客户端都得到服务
  empty: 没有遗留节点
  unserved: 有客户端始终没拿到锁就结束了。
  left-behind: 所有客户端都结束了，队列里却还留着节点。
  resource: 使用资源
remember:
  - Watcher 可能在你开始等待之前就执行。每个 watch 配一个**新的闩锁**，不要用不带条件的 `wait()`。
  - 连接状态的事件也会把你叫醒。要考虑到 `ConnectionLoss`，并且无论怎样退出都删掉自己的节点。
  - 这把锁不可重入，也不能在线程之间共用。生产环境请用经过检验的实现，比如 Curator 的 `InterProcessMutex`。
java:
  - zk.create("/path/to/lock/lock-", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - CountDownLatch woken = new CountDownLatch(1)
  - zk.getData(ahead, event -> woken.countDown(), null)
  - woken.await()
