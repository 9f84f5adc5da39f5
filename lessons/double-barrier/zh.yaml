title: 双屏障
summary: 让多个客户端同时开始一项任务，并等到全部完成后再继续。
stages:
  watch:
    title: 互相等待
    text: |
      **屏障**让客户端等到全部到齐才继续。**双屏障**在工作之前和之后各等一次。

      在 `enter` 中，每个客户端创建一个节点，等到节点数为二；在 `leave` 中，它删除自己的节点，等到节点数为零。
  break:
    title: 一方太快
    text: |
      客户端只有在同一份列表中看到两个节点，才能通过 `enter`。它每收到事件都会重新获取列表，但可能并不及时。执行顺序由你决定。
    goal: 不借助故障和命令行，在两个客户端都已到达之后，让其中一个在 `enter` 中数到的节点仍然不够。
    hints:
      - 两个节点同时存在的时间有多长？
      - 先让客户端 A 到达并等待，再运行客户端 B，直到它删除自己的节点，然后才让客户端 A 重新计数。
    solution: |
      1. 运行客户端 A 三次。它创建节点，数到一个。
      2. 运行客户端 B 五次。它创建节点，数到两个，完成工作，然后删除自己的节点。
      3. 处理客户端 B 的事件，再运行它一次。它在 `leave` 中等待客户端 A 的节点消失。
      4. 处理客户端 A 的事件，再运行它两次。它仍然只数到一个，于是双方永远互相等待。
  fix:
    title: 记住已经到齐
    text: |
      较慢的客户端还没来得及看到，节点数就可能又减少了。请修改 `enter`，使“已经到齐”一旦成立就始终成立。

      可以在 `/job` 下创建其他节点。这个屏障只使用一次。
    goal: 有两个或三个客户端时，无论执行顺序如何，全部到齐前没有人开始工作，全部完成前没有人继续执行，且所有客户端都能结束。本环节没有故障。
    hints:
      - 总会有一个客户端数到全部节点。它怎样把这个消息留给其他客户端？
      - 数到 `size` 个节点的客户端创建 `/job/ready`。可能有两个客户端都去创建，所以要捕获 `NodeExistsException`。
      - 然后每个客户端都用 `exists`、Watcher 和 CountDownLatch 等待 `/job/ready` 出现。不要把它放在 `/job/workers` 下，否则它也会被计数。
    solution: |
      每个客户端创建节点后只计数一次。如果数到 `size` 个，就创建 `/job/ready`，并忽略 `NodeExists`。然后等待 `/job/ready` 出现。没有人会删除这个节点，所以较慢的客户端也不会错过它。`leave` 不需要修改。
notes:
  begin: 客户端 A 和客户端 B 共同完成一项任务，各自把进度记录在 ZooKeeper 之外的数据库中。
  a-prepared: 客户端 A 已做好准备，开始调用 enter。
  a-node: 客户端 A 创建了自己的节点，表示它已经到达。
  a-waits: 客户端 A 只数到一个节点，还差一个。它在子节点列表上注册了监听，开始等待。
  b-node: 客户端 B 也已到达并创建了节点，客户端 A 的监听随之触发。
  b-counts: 客户端 B 数到两个节点，可以开始工作了。
  a-counts: 客户端 A 被唤醒后数到两个节点，也可以开始工作了。
  a-worked: 客户端 A 完成了工作，开始调用 leave。
  a-deleted: 客户端 A 删除了自己的节点，表示它已经完成。
  a-waits-again: 客户端 A 看到客户端 B 的节点还在，于是再次等待。
  b-deleted: 客户端 B 完成了工作，并删除了自己的节点。
  b-out: 客户端 B 看到节点已全部删除，于是继续执行。
  all-out: 两个客户端都已继续执行，而且都等到了对方完成工作。
  too-fast: 客户端 B 已经完成工作并删除了节点，而客户端 A 还没有处理事件。
  miscounted: 客户端 A 只数到自己的节点。两个客户端将永远互相等待。
  b-waits: 客户端 B 在 leave 中等待客户端 A 的节点消失。
  awaits-ready: 客户端 A 只数到一个节点，还差一个。它开始监听尚不存在的 /job/ready。
  ready-made: 客户端 B 数到两个节点，于是创建了 /job/ready。
  ready-seen: 客户端 A 发现 /job/ready 存在，于是开始工作，尽管客户端 B 的节点已经删除。
traces:
  calm: 同时开始，同时结束
  taught: 较快的一方过早删除节点
  corrected: 较慢的一方仍能通过
labels:
  start-together: 全部到齐前没有人开始工作
  finish-together: 全部完成前没有人继续执行
  finished: 已结束
  everyone-finishes: 所有客户端都能结束
  started-early: 还有客户端没有到达，另一个客户端就已从 enter 返回。
  left-early: 还有客户端没有完成工作，另一个客户端就已从 leave 返回。
  stuck: 没有客户端崩溃，却有客户端在 enter 或 leave 中永远等待。
  phases: 各客户端的进度
  preparing: 正在准备
  entering: 等待开始
  working: 正在工作
  leaving: 等待继续
remember:
  - 事件只表示“再看一次”。等你去看时，引发事件的状态可能已经过去了。
  - 应等待一旦成立就不再改变的条件（如 ready 节点），而不是可能回落的计数。
  - 每项任务使用一个新的父节点，任务结束后再删除它。
  - 如果有客户端在到达之前崩溃，其他客户端会永远等待。Curator 的 `DistributedDoubleBarrier` 支持带超时的等待。
