title: 本地锁为什么不够用
summary: 先在一个进程里发订单号，再换成两个进程，这时 synchronized 就不管用了。
stages:
  watch:
    title: 一个进程，一把锁
    text: |
      商店要给每个订单发一个订单号，由日期和一个数字组成。生成器从数据库读出计数器，加一，再写回去。

      A1、A2、A3 是**同一个进程**里的三个线程。**锁**保证同一时刻只有一个线程在用生成器。这是一把本地锁，相当于 Java 的 `synchronized`，还用不着 ZooKeeper。

      留意发出的订单号和其中的日期。现在是 2024 年 3 月 15 日 10:42。
  break:
    title: 第二个进程
    text: |
      商店做大了，同样的代码部署了两份。A1 和 A2 是一个进程里的线程，B1 在另一个进程里。

      它们共用计数器。那么锁也是共用的吗？
    goal: 让同一个订单号被发出两次。
    hints:
      - 先试试让 A1 和 A2 交错执行，再试试 A1 和 B1。
      - 单步执行 A1 两次、B1 两次，让它们都读完计数器，再让它们写入。
    solution: |
      每个进程各有一把锁，所以 A1 和 B1 都进得去。它们都读到 0，也都发出了 1 号。
  fix:
    title: 一把大家都看得见的锁
    text: |
      进程之间的锁，必须放在所有进程之外。在 ZooKeeper 里，对同一个路径的 `create` 只有一个能成功，所以节点就可以当锁用。

      请用它换掉本地锁，顺便把日期也改对。
    goal: 无论步骤如何交错、即使有一次崩溃，每个线程都拿到日期正确、互不相同的订单号。
    hints:
      - "`mm` 是分钟。格式应该是 `yyyy-MM-dd`。"
      - 加锁就是创建 `/locks/orderIdLock`，解锁就是删除它。模式用 `EPHEMERAL`，这样持有者崩溃后锁也会释放。
      - 如果 `create` 失败，就新建一个 `latch()`，再调用 `exists`，让 Watcher 负责打开这个闩锁。节点还在就等闩锁，然后重试。
    solution: |
      谁创建出临时节点，谁就使用计数器，用完再删除节点。其他线程等节点消失后重试。下一课会仔细研究这把锁。
notes:
  begin: 三个线程各要一个订单号。计数器放在数据库里，也就是这里的“存储”。
  locked: A1 持有锁。在它释放之前，A2 和 A3 都动不了。
  gap: A1 读了计数器，还没写回去。锁要保护的正是这段空档。
  first-id: A1 拿到了 1 号，也释放了锁。
  next-reads: A2 到现在才读，所以读到的是 A1 写入的值。
  all-different: 三个线程，三个不同的数字。在一个进程里，本地锁就够了。
  date: 可是哪有 15 月？yyyy-dd-mm 的意思其实是“年-日-分钟”。
  all-read: 没有锁，三个线程都在别人写入之前读了计数器。
  all-same: 三个订单，却只有一个订单号。
  a-reads: A1 持有本进程的锁。计数器还没有值，就当作 0。
  own-lock: A2 得等着，B1 却不用：它的进程里是另一把锁。
  same-count: B1 也从 0 开始。
  same-id: 两个线程都拿着锁，两个订单的订单号却一样。
  zk-lock: 这个节点就是锁，所有进程都看得见它。
  refused: 节点已经存在，B1 只好等它消失。
  released: A1 写好了计数器。删掉节点，下一个就能进来了。
  fresh-count: 现在锁在 B1 手里，它读到的是 A1 写入的值。
  safe: 两个进程，三个不同的订单号，日期也对了。
traces:
  one-process: 一个进程，有锁
  no-lock: 一个进程，没有锁
  taught: 两个进程，同一个订单号
  corrected: 两个进程，共用 ZooKeeper 的锁
labels:
  one-process: 单进程
  no-lock: 无锁
  unique: 订单号不重复
  job: 每个线程都拿到合格的订单号
  duplicate: 有两个订单的订单号相同。
  no-id: 三个线程最后都必须把订单号放进 state.id。
  wrong-date: 订单号应当是今天的日期加一个数字，例如 2024-03-15-1。
  not-counted: 订单号里的数字必须来自共用的计数器。
  single-process: 这些线程必须仍然分属两个进程。
  ids: 发出的订单号
  counter: 计数器
  count: 计数
  none-yet: 还没有
  twice: 重复
remember:
  - “读出、加一、写回”只有在中间没人插进来时才安全。
  - "`synchronized` 只管得住**一个**进程里的线程，另一个进程有它自己的锁。"
  - 进程之间的锁要放在进程之外，持有者死掉后还要能自动释放。临时节点两样都做得到。
  - 如果只是想要一个不重复的数字，创建一个顺序节点、取它的编号就行，不需要锁。
java:
  - synchronized String nextId() { … }
  - new SimpleDateFormat("yyyy-MM-dd")
  - zk.create("/locks/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.delete("/locks/orderIdLock", -1)
