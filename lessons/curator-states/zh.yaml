title: Curator 连接断开时
summary: Curator 会把连接的变化通知你，但锁所保护的任务该怎么办，要由你自己决定。
stages:
  watch:
    title: Curator 的连接状态
    text: |
      客户端 A 持有 Curator 的锁，正在运行一个耗时的计费任务。客户端 B 是备用实例。

      Curator 向 `ConnectionStateListener` 报告三种状态：**SUSPENDED** 表示连接断开，**RECONNECTED** 表示连接恢复，**LOST** 表示会话结束。这段代码在 LOST 时停止任务。
  guess:
    title: 长时间断网
    text: |
      这一次，客户端 A 断网的时间超过了会话超时时间（10 秒）。

      锁对象有一个 `isAcquiredInThisProcess()` 方法。客户端 A 在收到 LOST 之后调用它，此时它的节点已被删除。
    question: 调用的结果是什么？
    options:
      says-false: 返回 false
      says-true: 返回 true
      throws: 抛出异常
    hints:
      - 这个方法不会访问 ZooKeeper。那么锁对象能从哪里得知变化？
    solution: |
      返回 `true`。锁对象只记得 `acquire` 成功过、`release` 还没有被调用，对会话的情况一无所知。
  break:
    title: 两个任务同时运行
    text: |
      网络故障往往没有任何提示，超时时间过去三分之二，客户端才能察觉。此后 Curator 还要再等一个完整的超时时间，才会报告 LOST。

      Curator 在自己的线程 `Curator-ConnectionStateManager-0` 中调用监听器，点客户端 A 的“A2”按钮可以运行这个线程。
    goal: 在客户端 A 最近收到的状态是 SUSPENDED 时，让两个任务同时运行。
    hints:
      - 服务器从最后一次心跳开始计时 10 秒。Curator 从什么时候开始计时？
      - 断开客户端 A 的连接，先让时间过去 6 秒，再让它处理事件。
      - 再让时间过去 6 秒，然后让客户端 B 获取锁。
    solution: |
      1. 断开客户端 A 的连接，让时间过去 6 秒。
      2. 让客户端 A 处理事件，再点它的“A2”按钮。它会收到 SUSPENDED。
      3. 再让时间过去 6 秒。
      4. 让客户端 B 处理事件，再运行它两次。

      客户端 B 已经获得了锁，而 LOST 还要再过 4 秒才会到来。
  fix:
    title: 及时停止
    text: |
      LOST 可能来得太晚，所以收到 SUSPENDED 时，`stateChanged` 必须立即停止任务并返回。LOST 之前也可能没有 SUSPENDED。

      收到 RECONNECTED 时，会话可能是仍持有锁的原会话，也可能是没有锁的新会话。请修改 `JobGuard`。
    goal: 连接断开期间任务必须停止。此后无论再断开多少次，当且仅当客户端 A 持有锁时才运行任务。
    hints:
      - 从旧会话换到新会话的过程中，客户端 A 一定会收到哪个状态？
      - 收到 SUSPENDED 和 LOST 时都调用 `job.stop()`，并用一个字段记住 LOST 已经发生。
      - 收到 RECONNECTED 时，只有从未发生过 LOST 才调用 `job.start()`。
    solution: |
      收到 SUSPENDED 和 LOST 时都停止任务，并在 LOST 时设置一个永不清除的标志。收到 RECONNECTED 时，只有标志未设置才启动任务。LOST 之后若想继续工作，必须重新排队获取锁。
notes:
  begin: 两个客户端都启动了 Curator，都想获取 /locks/billing 这把锁。
  connects: 客户端 A 已连接，正准备加入锁的队列。
  holds: 客户端 A 获得了锁，并启动了任务。
  standby: 客户端 B 加入队列，排在客户端 A 后面等待。
  cut: 客户端 A 的连接断开了。它的句柄向 Curator 报告 Disconnected。
  suspended: 客户端 A 的监听器在 Curator 自己的线程中收到 SUSPENDED。这段代码让任务继续运行。
  healed: 客户端 A 的连接在 2 秒后恢复，会话和节点都还在。
  reconnected: 客户端 A 的监听器收到 RECONNECTED。锁一直在它手里，所以没有出问题。
  suspended-long: 客户端 A 收到了 SUSPENDED，Curator 开始计时 10 秒。
  ended: 客户端 A 的会话已在服务器上过期，节点被删除。Curator 的计时也已结束。
  gives-up: 客户端 A 联系不上服务器，于是 Curator 自行判定会话已过期。
  rival-works: 客户端 B 获得了锁并启动任务，而客户端 A 的锁对象仍声称自己持有锁。
  lost: 客户端 A 收到 LOST，停止了任务。但 isAcquiredInThisProcess() 仍然返回 true。
  late: 客户端 A 在断开 6 秒后才收到 SUSPENDED。Curator 到现在才开始计时。
  expired: 客户端 A 的会话已在服务器上过期，而 Curator 的计时还剩 4 秒。
  both: 客户端 B 获得了锁并运行任务，而客户端 A 的任务也还在运行。
  alone: 客户端 A 持有锁，正在运行任务。
  stops: 客户端 A 收到 SUSPENDED，停止了任务。
  goes-on: 客户端 A 收到 RECONNECTED，此前没有发生过 LOST，所以重新启动任务。
  stops-again: 客户端 A 的会话过期了。它先收到 SUSPENDED，停止了任务。
  gone: 客户端 A 收到 LOST，记下锁已经丢失。
  stays-stopped: 客户端 A 在新会话中收到 RECONNECTED。新会话没有锁，所以任务保持停止。
traces:
  calm: 短暂断网
  long: 长时间断网
  taught: 两个任务同时运行
  corrected: 任务及时停止
labels:
  one-job: 收到 SUSPENDED 后不与其他客户端同时工作
  two-jobs: 客户端 A 已收到 SUSPENDED，它的任务却仍与客户端 B 的任务同时运行。
  stopped: 连接断开期间任务停止
  with-lock: 只有持有锁才运行任务
  resumed: 持有者的任务继续运行
  ran-on: 客户端 A 收到了 SUSPENDED 或 LOST，但 stateChanged 返回时任务仍在运行。
  dawdled: 客户端 A 收到 SUSPENDED 后在 stateChanged 中等待了一段时间。它必须立即停止任务并返回。
  no-lock: 客户端 A 的任务正在运行，但它并没有持有锁。
  idle-holder: 客户端 A 连接正常且仍持有锁，任务却一直处于停止状态，其他客户端也无法接手。
  jobs: 计费任务
  job-A: 客户端 A 上
  job-B: 客户端 B 上
  running: 运行中
  not-running: 未运行
  heard: 客户端 A 最近收到
remember:
  - 收到 SUSPENDED 就要停止工作。等到 LOST 时，锁可能已经在别的客户端手里。
  - RECONNECTED 不代表还是原来的会话。发生 LOST 之后，锁就已经丢失了。
  - "`isAcquiredInThisProcess()` 只能说明本进程曾经获取过锁。"
  - 尽早停止可以缩短重叠的时间，但停顿的进程收不到任何通知。还要用隔离令牌保护数据。
