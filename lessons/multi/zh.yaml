title: 要么全做，要么不做
summary: 必须一起生效的两次写入，要放进同一个事务，也就是 multi。
stages:
  watch:
    title: 分两步的“移动”
    text: |
      ZooKeeper 没有“移动”操作。工作者要领取任务，得先把它从 `/todo` 删掉，再记到 `/doing` 下面。

      每个调用本身是原子的，所以只有一个工作者能删除成功。
  break:
    title: 两步之间
    text: |
      没有任何东西保证第一步之后一定有第二步。
    goal: 让任务最终两边都不在。
    hints:
      - 单步执行一次 A，看看节点树。
      - 就在这里让 A 崩溃，等它的会话过期，再单步执行 B。
    solution: |
      A 在删除之后、创建之前崩溃。会话结束时，ZooKeeper 除了删除它的临时节点，不会撤销任何操作。
  loser:
    title: 一个事务
    text: |
      `multi` 把多次写入合成一次发送。A 刚刚就是这样领走任务的。

      现在 B 发出同样的请求。第一个操作（创建 `/doing/B`）没有问题，第二个会失败。
    question: 之后 /doing 下面有什么？
    options:
      A: 只有 A
      AB: A 和 B
    hints:
      - 一个 multi 在日志里只是一条记录。
    solution: |
      只要有一个操作失败，所有操作都不生效，排在它前面的也一样，也不会触发任何 watch。
notes:
  nowhere: 此刻，任务两边都不在。
  one-winner: B 删除失败，所以不会两个人都领到任务。
  moved: 移动完成了。
  died: 只有 A 知道自己领走了任务。
  gone: 任务丢了，节点树里没有留下任何线索。
  together: 三次写入共用一个流水号（zxid）。谁也看不到只做了一半的状态。
  rolled-back: 创建被撤销，删除得到 NoNode。第三个操作根本没有执行，显示为 RuntimeInconsistency。
traces:
  separate: 两次调用
  dropped: 在两次之间崩溃
  atomic: 一次 multi
labels:
  once: 任务恰好在一个地方
  vanished: 任务既不在 /todo，也不在 /doing。
  doubled: 任务同时出现在两个地方。
  job: 任务在哪里
  undone: 已撤销
  separate: 两次调用
  atomic: multi
remember:
  - "`multi` 里的写入要么全部生效，要么全不生效，并且共用一个 zxid。"
  - 后面的操作能看到前面操作的结果。`op.check(path, version)` 只增加条件，不做修改。
  - 即使响应丢了，multi 也仍然是要么整个执行了，要么完全没有。
java:
  - zk.multi(List.of(Op.create(path, data, acl, mode), Op.delete(job, -1)))
  - e.getResults()
