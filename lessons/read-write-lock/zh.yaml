title: 读写锁
summary: 让多个读者共享一把锁，而写者独占它。
stages:
  watch:
    title: 读者共享，写者等待
    text: |
      **读写锁**可以由多个读者同时持有，或者由一个写者独占。客户端 A 和客户端 B 读取价格表，客户端 C 修改它。

      它们排在同一个队列中，节点名以 `read-` 或 `write-` 开头。读者只等待比自己早的写者。
  late:
    title: 后来的读者
    text: |
      客户端 A 正在读取。客户端 C 想要写入，在等客户端 A 读完。

      现在第二个读者客户端 B 来获取锁。
    question: 客户端 B 会怎么做？
    options: {reads: 立即开始读取, C: 等待客户端 C, A: 等待客户端 A}
    hints:
      - 哪些节点排在客户端 B 的节点前面？这与它们是否已经获取到锁有关吗？
    solution: |
      等待客户端 C，因为客户端 C 的 `write-` 节点更早。否则只要读者源源不断，写者就永远获取不到锁。
  break:
    title: 写入期间读取
    text: |
      下面换成这把锁的另一个版本，它有一个缺陷。读者先到时，它能正常工作。

      请留意 `blocker` 如何判断哪些节点比自己的早。
    goal: 让一个读者和写者同时持有锁，而且它们的节点都还在。
    hints:
      - "`write-0000000000` 和 `read-0000000001`，排序后哪个在前？"
      - 先让客户端 C 获取锁，再运行一个读者。
    solution: |
      运行客户端 C 三次，再运行客户端 A 三次。

      代码按完整的节点名排序，所以 `read-` 节点总是排在 `write-` 节点之前。客户端 A 看不到更早的写者，于是开始读取。
  fix:
    title: 分清先来后到
    text: |
      只有所有节点名的前缀都相同时，按完整的名字排序才是对的。

      请修改 `blocker`，让它找出真正更早加入队列的节点。
    goal: 写者独占锁，读者可以同时持有锁。即使有一个客户端崩溃，其余客户端也都能获取到锁，且不遗留节点。
    hints:
      - 名字的哪一部分由 ZooKeeper 决定？读者和写者的父节点相同，所以共用一个计数器。
      - 用 `Comparator.comparing` 按名字的最后十个字符排序。
    solution: |
      按序号对子节点排序。这样读者等待的是前面最近的写者，写者等待的是自己的前一个节点。
notes:
  begin: 没有客户端在使用价格表，/locks 下的队列是空的。
  reader-joins: 客户端 A 加入队列，它的节点名以 read- 开头。
  reads: 客户端 A 没有发现更早的写者，于是开始读取。
  no-writer: 客户端 B 排在第二，但前面只有一个读者的节点。
  share: 客户端 A 和客户端 B 正在同时读取。
  writer-joins: 客户端 C 创建 write- 节点加入队列。它的序号和读者的序号来自同一个计数器。
  writer-watches: 客户端 C 必须等待所有更早的节点。它监听最近的一个，也就是客户端 B 的节点。
  one-left: 客户端 B 读取完毕，客户端 C 的监听随之触发。
  looks-again: 客户端 C 重新读取队列，发现客户端 A 还在，于是改为监听客户端 A 的节点。
  both-left: 客户端 A 也读取完毕。
  writes: 客户端 C 前面已经没有节点，它独占锁并开始写入。
  late-joins: 客户端 B 排到了写者后面。
  late-waits: 客户端 B 监听客户端 C 的节点，要等写入完成后才能读取。
  writer-first: 客户端 C 最先到达，正在写入。
  wrong-order: 客户端 A 按名字排序，把自己的 read- 节点排到了更早的 write- 节点之前。
  beside: 客户端 A 在客户端 C 写入期间读取，可能读到只改了一半的数据。
  both-wait: 客户端 A 和客户端 B 都发现了更早的写者，都在监听它的节点。
  wakes-both: 客户端 C 释放锁，唤醒了两个读者。两个事件都没有浪费，因为它们都能获取到锁。
traces:
  calm: 两个读者在前，写者在后
  late: 后来的读者
  taught: 写入期间读取
  corrected: 写者在前，两个读者在后
labels:
  alone: 写者独占锁
  open-session: 会话保持有效
  empty: 没有遗留节点
  beside-writer: 一个读者和一个写者同时持有锁。
  no-session: 有客户端的会话结束了，而服务的其他部分还要使用这个会话。
  left-behind: 已经没有客户端在执行业务，队列里却还留着节点。
  inside: 谁在使用价格表？
  reading: 正在读取
  writing: 正在写入
  nobody: 无
  read A: 客户端 A 的读取
  read B: 客户端 B 的读取
  write: 写入
remember:
  - 读者等待更早的写者；写者等待所有更早的节点。
  - 要按序号排序，不要按完整的节点名排序。
  - Curator 库提供了这种锁：`InterProcessReadWriteLock`。在 5.5 版之前，写者先获取读锁、再释放写锁时，另一个写者可能趁机获取到锁。
