title: 事务
summary: 两次本应一起生效的写入之间可能发生崩溃。把它们合成一次发送。
stages:
  watch:
    title: 移动一个任务
    text: |
      两个工作进程都想领取 `/todo` 下唯一的任务。ZooKeeper 没有移动节点的操作，所以领取任务要分两步：先删除任务节点，再用自己的名字在 `/doing` 下创建节点。
  break:
    title: 让任务丢失
    text: |
      这次移动需要两次调用，而没有任何机制保证第二次一定会发生。客户端可能在代码的任何位置崩溃。
    goal: 让任务彻底消失：既不在 /todo 下，也不在 /doing 下。
    hints:
      - 运行一次客户端 A，再看看节点树。此刻还有谁知道这个任务？
    solution: |
      运行一次客户端 A，让它删除任务，然后让它崩溃。ZooKeeper 不会撤销已崩溃客户端的写入。
  fix:
    title: 要么都做，要么都不做
    text: |
      `multi` 接收一组操作，并把它们作为一个**事务**执行：要么全部生效，要么全都不生效。

      请用它改写 {{`take`|`worker`}}。
    goal: 即使有工作进程崩溃，任务也要移到 /doing 下，并且只记在一个工作进程的名下。
    hints:
      - "{{`Op.delete(…)` 和 `Op.create(…)`|`op.delete(…)` 和 `op.create(…)`}} 的参数与对应的调用相同，但它们只描述操作，并不执行。"
      - 把两个操作一起传给 {{`zk.multi(List.of(…))`|`zk.multi([…])`}}。如果任务已经不在了，整个调用会以 `NoNode` 失败。
    solution: |
      把删除和创建放进同一个 `multi`。这样，崩溃就不可能发生在两者之间了。
  loser:
    title: 第二个工作进程
    text: |
      这个事务包含三个操作：创建工作进程的节点、删除任务、把工作进程的名字写入 `/doing`。客户端 A 刚刚执行了它。

      现在轮到客户端 B。它的创建操作本身可以成功，但任务已经不在了。
    question: 之后 /doing 下有哪些节点？
    options:
      AB: A 和 B
      A: 只有 A
    hints:
      - 如果事务中有一个操作失败，事务保证什么？
    solution: |
      只有 A。只要有一个操作失败，所有操作都不生效，排在它前面的也不例外。其他客户端绝不会看到客户端 B 的节点。
notes:
  begin: /todo/job 就是那个任务，客户端 A 和客户端 B 都想领取它。
  nowhere: 客户端 A 删除了任务节点，也就抢到了任务。此刻任务既不在 /todo 下，也不在 /doing 下。
  one-winner: 客户端 B 的删除以 NoNode 失败，所以两个客户端不可能都领到任务。
  moved: /doing/A 记录了任务归谁，移动完成。
  died: 客户端 A 崩溃了，而只有它知道自己领走了任务。
  gone: 任务丢失了，节点树里没有留下它的任何痕迹。
  one-step: 客户端 A 一步就完成了删除任务和登记。
  safe: 客户端 A 崩溃了，但 /doing/A 记录着任务的去向，可以据此重新分配。
  together: 客户端 A 的三个操作作为一次变更同时生效，共用一个 ZXID。
  rolled-back: 客户端 B 的删除失败了，所以它的创建被撤销。第三个操作根本没有执行，这里的 RuntimeInconsistency 就是这个意思。
traces:
  separate: 两次调用
  dropped: 在两次调用之间崩溃
  corrected: 一次调用，然后崩溃
  atomic: 第二个工作进程
labels:
  once: 任务恰好在一个地方
  taken: 有工作进程领到任务
  vanished: 任务既不在 /todo 下，也不在 /doing 下。
  doubled: 任务同时出现在不止一个地方。
  untaken: 工作进程已经执行完了，任务却还在 /todo 下。
  nameless: /doing 下的节点没有用工作进程的名字命名。
  whereabouts: 任务在哪里
  undone: 已撤销
  separate: 有缺陷
  atomic: 三个操作
remember:
  - "`multi` 把一组操作当作一次变更，要么全部生效，要么全都不生效。"
  - 每个操作都能看到前面操作的结果。{{`Op.check(path, version)`|`op.check(path, version)`}} 不修改任何东西，只是让事务以某个节点的版本号为前提。
