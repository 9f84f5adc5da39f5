title: Curator 的锁
summary: 大多数项目使用的客户端库已经提供了现成的顺序节点锁，但你仍然要正确地调用它。
stages:
  watch:
    title: 现成的锁
    text: |
      **Curator** 是构建在 ZooKeeper Java 客户端之上的库。它的 `InterProcessMutex` 就是你学过的顺序节点锁：`acquire` 加入队列，`release` 离开队列。

      客户端 A 和 B 各自加锁处理一个订单，并修改库存。
  lost:
    title: 响应丢失
    text: |
      遇到 `ConnectionLoss` 时，Curator 会重试调用，重试几次由**重试策略**决定。

      客户端 A 正准备加入队列。服务器会创建它的节点，但响应会丢失。
    question: 客户端 A 获得锁时，队列里有几个节点？
    options: {0: 没有, 1: 一个, 2: 两个}
    hints:
      - 客户端 A 能从列表中认出自己的节点吗？
    solution: |
      一个。重试之前，Curator 先列出队列，查找自己写在节点名中的随机 ID。它找到了自己的节点，所以不会再创建第二个。
  break:
    title: 同时处理两个订单
    text: |
      不能让顾客一直等下去，所以 `tryOrder` 调用 `acquire` 时最多等待 2 秒。两个客户端都已连接。这里不需要制造任何故障。
    goal: 在一个客户端正常持有锁时，让两个客户端同时修改库存。
    hints:
      - 时间用完时，`acquire(2, SECONDS)` 会怎样？`tryOrder` 接下来又会做什么？
      - 让客户端 A 停在处理订单的过程中。让客户端 B 开始等待，再让时间过去 2 秒。
    solution: |
      1. 运行客户端 A 三次，让它开始处理订单。
      2. 运行客户端 B 三次，让它开始等待。
      3. 让时间过去 2 秒，再运行客户端 B 五次。

      `acquire` 返回了 `false`，但代码忽略了这个返回值。
  fix:
    title: 检查返回值
    text: |
      超时后 `acquire` 不会抛出异常，而是返回 `false`。如果当前线程没有持有锁，`release` 会抛出异常。

      请修改 `tryOrder`：订单已执行时返回 `true`，锁被占用时返回 `false`。订单抛出的异常要传给调用方。其他服务也在用 `InterProcessMutex`，所以不要换成别的锁。
    task: |
      请修改 `tryOrder`：订单已执行时返回 `true`，锁被占用时返回 `false`。订单抛出的异常要传给调用方。其他服务也在用 `InterProcessMutex`，所以不要换成别的锁。
    goal: 只在持有 /locks/orders 这把锁时执行订单，锁空闲时必须执行，锁一直被占用时答复“繁忙”。执行后要释放锁，即使订单抛出了异常。
    hints:
      - 哪几行代码只应在 `acquire` 返回 `true` 时执行？
      - 在 `try` 之前调用 `acquire`，失败就立即返回 `false`。`release` 仍然放在 `finally` 中。
    solution: |
      在 `try` 之前写上 `if (!lock.acquire(2, SECONDS)) return false;`。这样只有持有锁时才会执行订单和释放锁。
  review-1:
    title: 复习：获取两次
    text: |
      现在只有客户端 A。`tryOrder` 获取锁之后调用 `reserveStock`，后者在同一个线程中再次获取**同一个** `InterProcessMutex` 对象。
    question: 订单执行期间，队列里有几个节点？
    options: {1: 一个, 2: 两个, 0: 没有}
    hints:
      - 线程已经持有锁时，Java 的 `synchronized` 会怎样？
    solution: |
      一个。这把锁是**可重入**的：锁对象记得哪个线程持有它，第二次 `acquire` 只增加计数。最后一次 `release` 才会删除节点。
  review-2:
    title: 复习：两个锁对象
    text: |
      仍然只有客户端 A。这一次，`reserveStock` 在同一个线程中使用**另一个** `InterProcessMutex` 对象，路径相同。
    question: tryOrder 的结果是什么？
    options:
      done: 返回 true
      none: 抛出异常
      busy: 返回 false
    hints:
      - “当前线程持有锁”这件事记录在哪里？在 ZooKeeper 中，还是在锁对象中？
    solution: |
      返回 `false`。第二个对象不知道第一个对象的存在，于是排在本线程自己的节点后面，直到超时。如果不限时，它会永远等待。
notes:
  begin: 两个客户端都启动了 Curator，它们的 acquire 正在等待连接建立。
  started: 客户端 A 已连接。Curator 自带的 Watcher 收到了 SyncConnected，你不必再用 CountDownLatch。
  connected: 两个客户端都已连接，正准备加入队列。
  joins: 客户端 A 创建了一个临时顺序节点。Curator 在节点名的开头加了一个随机 ID。
  first: 客户端 A 列出了队列。它的序号最小，所以 acquire 返回。
  inside: 客户端 A 持有锁，正在修改库存。
  second: 客户端 B 加入队列，排在客户端 A 后面。
  watches: 客户端 B 不在队首，所以监听前一个节点并等待。
  released: 客户端 A 处理完订单，release 删除了它的节点。
  config: 客户端 B 的 Curator 还会从 /zookeeper/config 读取服务器列表，这与锁无关。
  woken: 客户端 B 的监听触发了。它被唤醒，准备再次查看队列。
  next-holder: 客户端 B 现在排在队首，所以持有锁。
  both-done: 两个订单先后完成。这些调用与手写的顺序节点锁相同。
  about-to-create: 客户端 A 已连接，下一个调用就是创建节点。
  reply-lost: 服务器已经创建了节点，但客户端 A 得到的是 ConnectionLoss，不知道节点的名字。
  found: 客户端 A 列出队列，找到了自己的随机 ID，不需要再创建节点。
  holds-after-loss: 客户端 A 凭这一个节点获得了锁。
  time-up: 客户端 B 的 2 秒已经用完，而客户端 A 仍持有锁。
  gave-up: 客户端 B 又查看了一次，然后删除了自己的节点。它的 acquire 返回了 false。
  two-inside: 客户端 B 忽略了返回值。两个客户端正在同时修改库存。
  busy: 客户端 B 的 acquire 返回了 false，所以它答复“繁忙”，没有修改库存。
  first-node: 客户端 A 正在执行第一次 acquire，已经创建了一个节点。
  one-node: 客户端 A 正在处理订单。第二次 acquire 没有调用 ZooKeeper。
  second-node: 客户端 A 的第二个锁对象另外创建了一个节点。
  own-waiter: 客户端 A 正在等待自己的第一个节点消失。
  timed-out: 客户端 A 的第二次 acquire 超时了，订单没有执行。
traces:
  calm: 两个订单依次处理
  lost: 响应丢失
  taught: 同时处理两个订单
  corrected: 客户端 B 答复“繁忙”
  reentry: 获取两次
  two-objects: 两个锁对象
labels:
  reentry: 获取两次
  two-objects: 两个锁对象
  stock: 库存
  answered: 订单得到如实的答复
  released: 锁最终被释放
  turned-away: 锁被占用时答复“繁忙”
  without-lock: 锁在别人手里，客户端 A 却执行了订单。
  never-answers: 锁一直被别人占用。客户端 A 已经排队十几次，仍然没有答复“繁忙”。
  untrue-answer: tryOrder 执行了一次订单才能返回 true，没有执行才能返回 false。有一次返回值与事实不符。
  swallowed: 订单抛出了异常，但 tryOrder 没有把它传给调用方。
  never-served: 没有其他客户端持有锁，却有一个订单没有被执行。
  left-behind: 所有订单都已答复，锁的队列里却还留着节点。
  answers: tryOrder 的答复
  no-answer: 还没有
  done: 已完成
  busy: 繁忙
  untrue: 答复不实
  bad order: 订单抛出异常
remember:
  - 请使用 Curator 的 `InterProcessMutex`，不要自己实现锁。它已经处理了响应丢失和重试。
  - 限时的 `acquire` 超时后返回 `false`。只有返回 `true` 时才能执行业务和释放锁。
  - 只有同一个线程使用同一个锁对象时才可重入。每个路径只保留一个锁对象。
  - Curator 同样拦不住停顿过的持有者，你仍然需要隔离令牌。
practice: |
  在 `pom.xml` 中加入 Curator，它会一并引入 ZooKeeper 客户端。

  ```xml
  <dependency>
    <groupId>org.apache.curator</groupId>
    <artifactId>curator-recipes</artifactId>
    <version>5.4.0</version>
  </dependency>
  ```

  本课以 5.4.0 为准，新项目请使用最新版本。你可以在 `bin/zkCli.sh` 中扮演锁的持有者，并查看可用作隔离令牌的 `cZxid`：

  ```zkcli
  > create /orders
  Created /orders
  > create -e -s /orders/lock-
  Created /orders/lock-0000000000
  > stat /orders/lock-0000000000
  cZxid = 0x...
  ```

  上线之前：

  - 部署三台或五台服务器，并把它们全部写入连接串。
  - 每个进程共用一个 `CuratorFramework`，退出时关闭它。
  - 会话超时时间要长于最长的一次垃圾回收。服务器默认允许的范围是 `tickTime` 的 2 到 20 倍。
  - 在 `zoo.cfg` 中设置 `autopurge.purgeInterval`，否则旧的快照和日志会占满磁盘。
