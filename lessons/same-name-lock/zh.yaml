title: 同名节点锁
summary: 用一个临时节点实现跨机器的锁，并让其他客户端正确地等待。
stages:
  watch:
    title: 用一个节点作锁
    text: |
      领取订单号的代码同一时刻只允许一个客户端执行，这样的代码叫作**临界区**。

      `synchronized` 只在一个进程内有效，所以这里需要**分布式锁**：成功创建 `/locks/orderIdLock` 的客户端是锁的**持有者**，另一个是**等待者**。
  break:
    title: 错过锁的释放
    text: |
      等待者要发起两次调用：第一次发现锁已被占用，第二次才注册监听。

      监听只会报告注册之后发生的变化。
    goal: 让一个客户端注册监听，去等待一次已经发生过的释放。
    hints:
      - 如果持有者恰好在等待者的两次调用之间释放锁，会怎样？
      - 先让客户端 A 获取锁，再运行客户端 B 一次，让它的 `create` 失败。
      - 让客户端 A 执行完并删除节点，然后才继续运行客户端 B。
    solution: |
      运行客户端 A 两次、客户端 B 一次，再运行客户端 A 四次，最后运行客户端 B 一次。

      客户端 B 在锁释放之后才注册监听，因此收不到事件。这叫作**唤醒丢失**。
  throws:
    title: 业务执行失败
    text: |
      客户端 A 在临界区中，客户端 B 正在监听 `/locks`。

      接下来，客户端 A 的业务逻辑{{抛出异常|返回错误}}，但它的进程继续运行。
    question: 最后谁持有锁？
    options: {nobody: 没有客户端持有, A: 客户端 A, B: 客户端 B}
    hints:
      - 业务失败时，哪几行代码会被跳过？临时节点还会因为什么而消失？
    solution: |
      仍是客户端 A。业务失败后 `delete` 被跳过了，而只要会话还在，临时节点就不会消失。
  fix:
    title: 等待、执行、释放
    text: |
      等待者还没执行业务就返回了，而且可能错过锁的释放；持有者的业务一旦失败，锁就不再释放。

      请重写 {{`runLocked`。业务抛出的异常要传给调用方。|`order` 和 `try_lock`，不要修改 `work`。}}
    task: |
      请重写 {{`runLocked`。业务抛出的异常要传给调用方。|`order` 和 `try_lock`，不要修改 `work`。}}
    goal: 各客户端轮流执行业务，各执行一次，执行完再答复。锁总能释放，即使有一个客户端崩溃也是如此。
    hints:
      - 写一个循环，直到 `create` 成功才退出。遇到 `NodeExists` 时，新建一个 {{`CountDownLatch`|`latch()`}} 并等待，由 Watcher 唤醒。
      - 用 `exists` 在锁节点上注册监听。如果这次调用发现节点已不存在，就不要等待。
      - "{{把 `work.run()` 放进 `try` 块，把 `zk.delete` 放进对应的 `finally` 块。|无论 `work` 返回什么，都要删除节点。}}"
    solution: |
      先尝试创建节点。如果节点已存在，就带上 Watcher 调用 `exists`，仅当节点还在时才等待，然后重试。获取锁之后执行业务，无论成败都删除节点。
notes:
  begin: 客户端 A 和客户端 B 各收到一个需要订单号的 Web 请求。/locks 没有子节点，说明锁是空闲的。
  holds: 客户端 A 创建了节点，因此持有锁。
  inside: 客户端 A 进入了临界区。
  refused: 客户端 B 得到 NodeExists，由此知道锁已被其他客户端持有。
  answers-early: 客户端 B 列出 /locks 的子节点并监听这个列表，随即答复“成功”，可它的业务还没有执行。
  works: 客户端 A 的业务这次执行成功。
  leaves: 客户端 A 离开了临界区，但仍然持有锁。
  looks: 客户端 A 读取节点的版本号，准备删除节点。
  release: 客户端 A 删除节点，也就释放了锁。客户端 B 的监听随之触发。
  woken: 客户端 B 的 Watcher 开始执行，准备再次获取锁。
  retry: 客户端 B 创建了节点，现在由它持有锁。
  second-inside: 客户端 B 直到现在才开始执行业务。
  calm-end: 两个客户端从未同时处于临界区。但客户端 B 什么都还没做，就答复了“成功”。
  about-to-watch: 客户端 B 已经知道锁被占用，但还没有注册监听。
  unheard: 客户端 A 释放了锁。此时没有任何监听，所以服务器不发送事件。
  asleep: 客户端 B 得到一个空列表，却不加理会，继续等待。它要等的变化已经发生过了。
  throws: 客户端 A 的业务执行失败。
  never-released: 客户端 A 跳过了 delete。它的会话还在，节点就不会消失，客户端 B 永远不会被唤醒。
  made-unknown: 服务器创建了节点，但响应丢失了。客户端 A 只看到 ConnectionLoss。
  waits-on-itself: 客户端 A 把所有错误都当成“锁已被占用”，于是开始等待自己的节点。
  all-blocked: 客户端 B 也在等待。没有客户端在执行业务，也没有谁会删除这个节点。
  recognised: 客户端 A 发现节点属于自己的会话，说明它其实已经持有锁。
  no-node: 父节点 /locks 不存在，新装的服务器就是这样。客户端 A 把 NoNode 也当成了“锁已被占用”。
  nothing-done: 注册监听也失败了。两个客户端都答复了“成功”，业务却永远不会执行。
  slow: 客户端 A 执行完了业务，但还没有释放锁。
  by-hand: 运维人员以为锁卡住了，手动删除了锁节点。
  wrong-node: 客户端 A 删除的是客户端 B 的节点，因为两个节点同名。
  two-holders: 客户端 A 重启后发现锁空闲，于是和客户端 B 同时处于临界区。
  same-moment: 客户端 A 又一次在客户端 B 的 create 失败之后立即释放了锁。
  sees-free: 客户端 B 的 exists 发现节点不存在，所以它不等待。
  safe: 客户端 B 持有锁，要等业务执行完才会答复。
traces:
  calm: 两个客户端轮流执行
  taught: 唤醒丢失
  work-fails: 业务执行失败
  lost-reply: 响应丢失
  foreign-unlock: 释放了其他客户端的锁
  no-parent: 父节点不存在
  corrected: 没有错过释放
  own-node: 认出自己的节点
labels:
  own-node: 兼顾响应丢失
  truthful: 每个客户端先执行一次业务，再答复
  served: 每个运行中的客户端都获取到锁
  released: 锁最终被释放
  twice: 有客户端多次执行了业务。
  answered-early: 有客户端在业务执行完之前就答复了 Web 请求。
  hid-failure: 有客户端的业务失败了，异常却没有传给调用方，调用方答复了“成功”。
  unserved: 有客户端仍在运行，却始终没有执行业务。
  no-session: 有客户端的会话结束了，而服务的其他部分还要使用这个会话。
  left-behind: 已经没有客户端在执行业务，却还有客户端留着锁节点。
  requests: Web 请求
  answered: 是否已答复
  work: 业务
  working: 正在执行
  ran: 已执行
  not-yet: 还没有
  "yes": 已答复
  too-early: 答复过早
  order id: 领订单号
  success: 成功
  error: 出错
remember:
  - 同一路径只有一个客户端能创建成功，所以节点可以用作锁。要用临时节点，这样持有者崩溃后锁也能释放。
  - 要检查注册监听的那次调用的返回值：你要等的事可能已经发生了。
  - 让调用方一直等到获取锁为止，并在 `finally` 中释放锁。
