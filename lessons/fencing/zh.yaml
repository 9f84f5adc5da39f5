title: 隔离令牌
summary: 再正确的锁也拦不住卡住的持有者，只能靠资源自己把关。
stages:
  watch:
    title: 用锁保护数据库
    text: |
      两个客户端轮流往 ZooKeeper 之外的数据库里写报告。这里用的是修正后的排队锁，前面那些漏洞它都没有。

      最终留下的，应当是后一个持有者的报告。
  break:
    title: 持有者卡住了
    text: |
      进程可能在任何一行停上很久：垃圾回收、虚拟机挂起、笔记本合盖。这期间它不发心跳，醒来后却会从原处继续执行。

      每个客户端的菜单里都有**暂停**。
    goal: 让先前的持有者覆盖掉后来者写的报告。
    hints:
      - 单步执行 A，直到它拿到锁、正要写入，然后暂停它。
      - 等 A 的会话过期，把 B 执行到写完，再让 A 继续并单步执行。
    solution: |
      A 的会话在暂停期间过期，B 理所当然地拿到了锁。A 醒来后接着执行下一行，把报告写了进去。
  fix:
    title: 让数据库来拒绝
    text: |
      写之前再检查一次锁也没用，因为暂停可能恰好发生在检查之后。

      只有数据库能在写入的那一刻知道：更新的持有者已经来过了。
    goal: 无论客户端在哪里暂停，后来者的报告都不会被覆盖。
    hints:
      - 每个持有者的号都比前一个大。
      - 一个键只要被更大的令牌写过，`store.set(key, value, token=n)` 就会被拒绝。
    solution: |
      把自己的号当作令牌（fencing token）传过去。旧持有者仍然以为锁是自己的，但已经闯不了祸了。
notes:
  holds: A 排在队首，所以持有锁。节点的编号就是它的号。
  outside: 这次写入直接发往数据库，ZooKeeper 并不知情。
  in-order: B 在 A 之后写入，留下的是 B 的报告。
  paused: A 已经确认自己持有锁，但还没来得及写。
  expired: 在 ZooKeeper 看来，卡住和死掉没有区别。它只能释放这把锁。
  two-believers: 两个客户端都以为自己持有锁，但只有 B 是对的。
  wakes: A 的客户端库得知会话已过期，可应用线程早已通过了所有检查。
  lost: B 的报告没了，而两个客户端都没有从数据库收到任何错误。
  token: 数据库记下了它见过的最大令牌，现在是 1。
  fenced: A 带着令牌 0 过来，被拒之门外。
traces:
  calm: 没有人暂停时
  taught: A 醒来后写入
  corrected: A 醒来后被拒绝
labels:
  newest: 留下的是最新持有者的报告
  written: 会话还在的客户端都完成写入
  overwritten: 先前的持有者覆盖了后来者的报告。
  unwritten: 有客户端的会话一直都在，却始终没有保存报告。
  database: 数据库，以及拿到过锁的客户端
  report: 报告
  believes: 自认为持有锁
remember:
  - 锁只能说明：上一次收到 ZooKeeper 的消息时，你**曾经**是持有者。
  - 带上一个随持有者递增的数，例如节点的序号或 `czxid`，并让资源拒绝更旧的数。
  - 收到 `Disconnected` 就停止工作可以缩小风险窗口，但无法消除它。
java:
  - long token = zk.exists(me, false).getCzxid()
  - UPDATE report SET body = ?, token = ? WHERE token <= ?
