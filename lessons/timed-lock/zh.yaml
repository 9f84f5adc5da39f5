title: 带超时的锁
summary: 让客户端在时间用完时停止等待锁。
stages:
  watch:
    title: 最多等两秒
    text: |
      三个客户端共用一把顺序节点锁。客户端 A 和客户端 C 是批处理任务，可以一直等下去。

      客户端 B 有顾客在等，所以调用 `tryLock(2000)`：获取到锁返回 `true`，两秒内获取不到则返回 `false`。
  guess:
    title: 时间用完
    text: |
      客户端 A 持有锁，客户端 B 和客户端 C 在等待。

      这次客户端 A 很慢。两秒过去，客户端 B 的 `tryLock` 返回了 `false`。
    question: 这时队列中有哪些客户端的节点？
    options: {A: 只有客户端 A, A-C: 客户端 A 和客户端 C, A-B-C: 三个客户端都有}
    hints:
      - 临时节点在哪些情况下会被删除？这些情况发生了吗？
    solution: |
      三个客户端都有。超时发生在客户端 B 的进程内部，服务器并不知情。客户端 B 的会话还在，节点就不会消失。
  break:
    title: 堵住队列
    text: "`tryLock` 返回 `false` 之后，客户端 B 就不再需要它的节点了，可是其他客户端无从得知。"
    goal: 让客户端 B 放弃等待，并让客户端 C 在锁无人使用时永远等待下去。
    hints:
      - 已经放弃的客户端，它的节点排到队首时会怎样？
      - 先让客户端 A 获取锁，让客户端 B 和客户端 C 排队。然后让时间过去 2 秒，再运行客户端 B。
      - 现在让客户端 A 执行完。
    solution: |
      依次运行客户端 A、客户端 B、客户端 C 各三次。让时间过去 2 秒，运行客户端 B 一次，再运行客户端 A 两次。

      现在客户端 B 的节点排在队首，客户端 C 在等一次永远不会发生的释放。
  fix:
    title: 放弃时不留后患
    text: |
      放弃等待的客户端不能妨碍其他客户端。请修改 `tryLock`。

      客户端 B 的其他业务还要使用这个句柄。批处理任务的代码不能修改，它要求节点以 `lock-` 命名。
    task: |
      客户端 B 的其他业务还要使用这个句柄。批处理任务的代码不能修改，它要求节点以 `lock-` 命名。
    goal: 按时获取到锁就返回 true，否则在超时后返回 false。即使有一个客户端崩溃，也不遗留节点。
    hints:
      - 客户端怎样才能退出队列？
      - 返回 `false` 之前删除自己的节点。写在 `finally` 块中，发生异常时也能删除。
    solution: |
      只要 `awaitTurn` 没有返回 `true`，就删除自己的节点。排在后面的客户端会被唤醒，重新读取队列，改为监听新的前一个节点。
notes:
  begin: /locks 下的队列是空的。
  holds: 客户端 A 排在队首，因此持有锁。
  joins: 客户端 B 调用 tryLock，先算出截止时间，再加入队列。
  timed-wait: 客户端 B 监听客户端 A 的节点，最多等到截止时间。
  patient: 客户端 C 监听客户端 B 的节点，它的等待没有时限。
  released: 客户端 A 在两秒之内释放了锁。
  in-time: 客户端 B 在截止时间之前被唤醒，接下来将重新读取队列。
  b-inside: 客户端 B 排在第一，tryLock 返回了 true。
  b-done: 客户端 B 执行完毕，释放了锁。
  calm-end: 客户端 C 也轮到了。这次运行中没有客户端需要放弃。
  time-up: 两秒过去了，客户端 B 还没有等到事件。
  still-there: 客户端 B 已经答复“繁忙”，它的节点却还在队列中。
  busy: 客户端 B 放弃了等待，却把节点留在了队列中。
  stranded: 客户端 A 释放了锁。现在客户端 B 的节点排在队首，客户端 C 将在它后面永远等待。
  leaves: 客户端 B 先删除自己的节点，再答复“繁忙”。客户端 C 的监听随之触发。
  moves-up: 客户端 C 重新读取了队列，改为监听客户端 A 的节点。
  c-inside: 客户端 C 在客户端 A 释放锁之后随即获取到锁。
traces:
  calm: 按时获取到锁
  gives-up: 时间用完
  taught: 队列被堵住
  corrected: 等待者退出队列
labels:
  timely: 客户端 B 按时答复
  open-handle: 句柄保持打开
  empty: 没有遗留节点
  refused-free: 没有其他客户端需要锁，tryLock 却返回了 false。
  too-early: 离时限还早，tryLock 就返回了 false。
  restarted: 收到事件后，tryLock 又等了完整的时限。它只能等待剩余的时间。
  too-late: tryLock 超过时限一秒多才返回 false。
  closed: 锁关闭了客户端 B 的句柄，而服务的其他部分还要使用它。
  left-behind: 已经没有客户端在执行业务，队列里却还留着节点。
  stock: 库存
  done: 完成
  busy: 繁忙
remember:
  - 服务器不知道你的超时。等待者无论因何放弃，都必须删除自己的节点。
  - 队列中间的节点也可能消失，所以等待者每次收到事件都要重新读取队列。
