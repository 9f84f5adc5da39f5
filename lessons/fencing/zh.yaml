title: 隔离令牌
summary: 锁本身再正确，也拦不住一个停顿过的持有者。还需要被保护的数据库来配合。
stages:
  watch:
    title: 用锁保护数据库
    text: |
      客户端 A 和 B 轮流把一份报表写入 ZooKeeper 之外的数据库。它们使用一把正确的顺序节点锁。

      最终留下的应当是后一个持有者的报表。
  break:
    title: 持有者停顿
    text: |
      进程可能在任何一行代码处长时间停住，例如遇到一次很长的垃圾回收。这叫作**停顿**。

      停顿的客户端不发送心跳。恢复后它从原处继续执行，并不知道时间已经过去。
    goal: 让锁的持有者停顿，并在恢复后覆盖下一个持有者的报表。
    hints:
      - 如果持有者 10 秒没有发送心跳，锁会怎样？
      - 运行客户端 A，直到它获得锁、正准备写入，在这里让它停顿。
      - 等客户端 A 的会话过期，让客户端 B 写入，然后再让客户端 A 继续。
    solution: |
      1. 运行客户端 A 两次，运行客户端 B 三次。
      2. 让客户端 A 停顿，再让时间过去 12 秒。
      3. 处理客户端 B 的事件，再运行客户端 B 三次，让它写入。
      4. 点客户端 A 的“继续”，再运行它一次。

      锁交给客户端 B 并没有错，但没有任何机制能阻止客户端 A 写入。
  fix:
    title: 让数据库来拒绝
    text: |
      写入前再检查一次锁也没用，因为停顿可能恰好发生在检查之后。

      正确做法是写入时带上**隔离令牌**（fencing token）：一个每换一次持有者就增大的数字。数据库会拒绝小于已见最大值的令牌。{{请在 `save` 中调用 `database.write(report, token)`|请修改 `writer`}}。
    goal: 保存每个客户端的报表，但无论客户端在哪里停顿，都不能覆盖后一个持有者的报表。
    hints:
      - 每个持有者手里已经有一个数字，总是比前一个持有者的大。是哪一个？
      - "{{`lockNode` 的最后十个字符是它的序号，可以用 `Long.parseLong` 解析。|`state.ticket` 就是持有者节点的序号。}}"
      - "数据库见过更大的令牌之后，{{`database.write(report, token)`|`store.set(key, value, token=n)`}} 就会被拒绝。"
    solution: |
      把锁节点的序号作为令牌传入。也可以使用节点的 `czxid`，即创建该节点时的 ZXID。
  fenced:
    title: 再停顿一次
    text: |
      这是修正后的代码，停顿的位置和刚才一样。请观察数据库如何处理每个令牌。
notes:
  begin: 两个客户端都要写入报表，但必须先获取锁。
  joins: 客户端 A 加入了 /locks 下的队列，序号是 0。
  holds: 客户端 A 排在队首，所以持有锁。它的下一步就是写入。
  second: 客户端 B 加入了队列，序号是 1。
  waits: 客户端 B 排在第二位。它监听客户端 A 的节点，开始等待。
  outside: 客户端 A 写入了报表。这次写入直接发给数据库，ZooKeeper 对此一无所知。
  released: 客户端 A 删除了自己的节点，也就释放了锁。
  woken: 客户端 B 被唤醒，准备再次查看队列。
  next-holder: 客户端 B 现在排在队首，所以持有锁。
  in-order: 客户端 B 在客户端 A 之后写入，留下的是它的报表。
  paused: 客户端 A 停顿了。它已确认自己持有锁，但还没有写入。
  expired: 客户端 A 的会话过期了，节点也被删除。服务器无法区分停顿和崩溃。
  two-believers: 客户端 B 现在持有锁，而客户端 A 仍以为锁在自己手里。
  wakes: 客户端 A 恢复运行。它的句柄得知会话已过期，但代码已经执行到写入这一步。
  lost: 客户端 A 覆盖了客户端 B 的报表。数据库没有向任何一方报错。
  with-token: 这一次，每个客户端写入时都会带上自己节点的序号。
  token: 客户端 B 带着令牌 1 写入成功。数据库会记住它见过的最大令牌。
  fenced: 客户端 A 带着令牌 0 写入，被数据库拒绝。客户端 B 的报表保住了。
traces:
  calm: 没有停顿
  taught: 客户端 A 恢复后写入
  corrected: 客户端 A 恢复后被拒绝
labels:
  newest: 留下的是最新持有者的报表
  written: 会话有效的客户端都完成写入
  overwritten: 先前的持有者覆盖了后来的持有者的报表。
  unwritten: 有一个客户端的会话并未因故障而结束，它的报表却始终没有保存。
  ticketed: ticket 就是持有者的序号
  false-ticket: 客户端必须在写入前把 state.ticket 设为自己锁节点的序号，之后不能再改动它。
  fenced-out: 数据库拒绝了真正的持有者，因为它的令牌比之前的持有者的小。
  garbled: 数据库中的内容不是任何一个客户端的报表。
  database: 数据库和锁的持有者
  report: 报表作者
  believes: 认为自己持有锁
  StaleToken: 被拒绝
  my session has expired: 我的会话已过期
  "refused: a later holder has written": 被拒绝：后来的持有者已经写入
remember:
  - 锁只能说明：上一次收到 ZooKeeper 的消息时，你**曾是**持有者。
  - 写入时带上一个每换一次持有者就增大的数字，让资源拒绝更小的数字。锁的父节点重建后序号会从头开始，节点的 `czxid` 则不会。
  - 在 SQL 中只需一个条件就能实现拒绝：`UPDATE report SET body = ?, token = ? WHERE token <= ?`。
