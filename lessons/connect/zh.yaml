title: 建立连接
summary: 认识客户端、服务端，以及它们之间的会话。
stages:
  watch:
    title: 你好，ZooKeeper
    text: |
      ZooKeeper 是一个保存少量共享数据的服务，不同机器上的程序靠它来协调彼此。

      使用它的程序叫**客户端**。这里只有一个客户端 A，**程序**一栏里就是它的代码，用一种类似 Python 的小语言写成，而且是真的在运行。

      客户端首先要有一个**会话**，也就是服务端为它登记的“我在线”。

      点击图下方的**单步**，一次前进一步。
  early:
    title: 太早了吗？
    text: |
      在 Java 里，`new ZooKeeper(…)` 会立刻返回，连接在后台进行。

      这段代码没有等待：A 还处于 `CONNECTING` 状态，就调用 `exists` 去问某个节点在不在。
    question: 这次调用会怎样？
    options:
      ConnectionLoss: 失败，得到 ConnectionLoss
      OK: 等连上之后正常完成
      SessionExpired: 失败，得到 SessionExpired
    hints:
      - 客户端库有一个待发送请求的队列。
    solution: |
      正常完成。客户端库先把请求排进队列，会话建好后再发出去。
  fail:
    title: 无人应答
    text: |
      拿到句柄说明不了什么：即使一台服务器都连不上，构造函数也照样成功。这时发起的调用会失败，错误是 `ConnectionLoss`。

      现在由你来指挥。A 卡片上的按钮可以让它往下执行，也可以给它制造故障。
    goal: 让 A 的某次调用以 ConnectionLoss 失败。
    hints:
      - 点击 A 卡片上的**断网**，再单步执行 A。
    solution: |
      先让 A 断网，再单步执行它。某一次连接没连上，并不会有事件来报告，A 要等到调用出错才会发现。

      从 3.9.3 起，Java 客户端还会在超时时间的 4/3 之后自行放弃，并报告 `Expired`。
  twice:
    title: 又连上了？
    text: |
      每个事件都有**类型**和**状态**：类型说明发生了什么，状态说明连接的情况。这个 Watcher 只看状态。

      A 已经说过一次“连上了”。它还用 `watch=True` 要求在 `/hello` 出现时得到通知。现在它要创建这个节点。
    question: A 一共会说几次“连上了”？
    options:
      1: 一次，它只连接了一次
      2: 两次
    hints:
      - "`/hello` 的通知到达时，连接是什么状态？"
    solution: |
      两次。节点事件的状态同样是 `SyncConnected`。只有类型为 `None` 的事件，说的才是连接本身。
  timeout:
    title: 你来申请，服务端说了算
    text: |
      如果服务端一段时间收不到客户端的任何消息，会话就会结束，这段时间叫**超时时间**。

      客户端在连接时提出申请。A、B、C 已经得到了答复，D 要申请 60000 毫秒，整整一分钟。
    question: D 得到的超时时间是多少？
    options:
      60000: 60 秒，和申请的一样
      4000: 4 秒，和 B、C 一样
      40000: 40 秒
    hints:
      - 这台服务器以 tick 计时，一个 tick 是 2 秒。它允许的范围是 2 到 20 个 tick。
    solution: |
      40 秒。按示例配置里的 `tickTime=2000`，超时时间会被限制在 4 秒到 40 秒之间，而且不会有任何报错。如果没有设置 `tickTime`，一个 tick 是 3 秒。
notes:
  begin: A 已经有了句柄，也就是用来和 ZooKeeper 通信的对象，但还没有会话。它停在闩锁前，那是一道起初关着的门。
  session: A 周围的圆环是会话的剩余时间。客户端库会不断发送心跳，让它保持满格。
  told: 消息以“事件”的形式交给一个叫 Watcher 的函数。SyncConnected 表示“连上了”，于是它打开闩锁。
  go: Watcher 在单独的“事件线程”里执行。现在程序的主线程，也就是“应用线程”，可以继续了。
  created: ZooKeeper 把数据存在节点里，节点的名字就像文件路径。现在别的客户端也能读到它了。
  read: 每次调用都是一问一答：向服务端发请求，再收到响应。
  closed: 会话结束了，节点仍然留在服务端。
  not-yet: A 还在连接，却马上就要发起调用。
  queued: 调用等到会话建好后正常完成了。“节点不存在”只是它的答案，不是错误。
  no-server: A 连不上任何服务器，它的 Watcher 什么通知也收不到。
  lost: 直到调用失败，才看得出有问题。
  once: A 连上了，也这样报告了。它还要求在 /hello 出现时通知自己。
  twice: A 又说了一次“连上了”，可这其实是节点的事件。节点事件的状态也是 SyncConnected，所以还要检查类型是不是 None。
  as-asked: A 申请 5 秒，如愿以偿。
  raised: 半秒对这台服务器来说太短了，B 得到的是下限 4 秒。
  lowered: D 得到的是上限 40 秒，而且没有任何提示。
  null-watcher: 传给构造函数的那个 Watcher 叫默认 Watcher。A 没有传，这是允许的。
  illegal: create 成功了。但下一次调用要用默认 Watcher，Java 会抛出 IllegalStateException。
traces:
  hello: 第一个会话
  hasty: 会话建好之前就调用
  no-server: 连不上服务器
  too-wide: 说了两次“连上了”
  timeouts: 申请的超时与得到的超时
  no-watcher: 没有默认 Watcher
labels:
  hello: 你好
  hasty: 不等待
  timeouts: 超时
  no-watcher: 无 Watcher
  handle: A 的句柄
  state: 状态
  session: 会话
  open: 有效
  ended: 已结束
  none yet: 还没有
  timeout: 超时时间（毫秒）
  asked: 申请
  granted: 得到
  connected!: 连上了！
remember:
  - 构造函数返回时会话还没建好，即使根本没有服务器它也会返回。
  - 事件的类型是 `None` **并且**状态是 `SyncConnected`，才表示连上了。
  - 超时时间由服务端决定，范围是 2 到 20 个 tick。请查看实际得到的值。
  - 可以列出多台服务器，客户端同一时刻只连其中一台。
java:
  - new ZooKeeper("zk1:2181,zk2:2181,zk3:2181", 30000, watcher)
  - zk.getState()
  - zk.getSessionTimeout()
  - zk.close()
