title: 建立连接
summary: 与服务器建立会话，看看客户端如何知道自己已经连上。
stages:
  watch:
    title: 第一个会话
    text: |
      客户端做任何事之前都需要一个**会话**，也就是服务器为这个客户端保存的记录。

      在 Java 中，`new ZooKeeper(…)` 负责申请会话。它返回的对象叫作**句柄**，所有调用都通过句柄发出。
  early:
    title: 不等连接就调用
    text: |
      构造方法会立即返回，连接在后台进行。这段代码没有等待连接完成，它的第一个调用是 `exists`，用来询问某个节点是否存在。
    question: 客户端 A 还没有会话，这次调用会怎样？
    options:
      ConnectionLoss: 立即失败
      OK: 先等待，然后成功
      SessionExpired: 先等待，然后失败
    hints:
      - ZooKeeper 的客户端库里有一个待发送请求的队列。
    solution: |
      先等待，然后成功。客户端库会把请求暂存起来，等会话建立后再发送。所以本课程的大部分代码都不会先等待连接。
  fail:
    title: 连不上服务器时
    text: |
      即使连不上任何服务器，构造方法也会成功。只有调用才会暴露问题：它会以 `ConnectionLoss` 错误失败。

      现在你可以制造**故障**了。点“断网”会断开客户端的连接，就像拔掉它的网线。
    goal: 在客户端 A 建立会话之前，让它的第一次调用失败。
    hints:
      - 在客户端 A 做任何事之前就断开它的网络。如果它已经连上了，请点“从头再来”。
    solution: |
      先断开客户端 A 的连接，再运行一次客户端 A。
  twice:
    title: 两类事件
    text: |
      客户端还可以要求在某个节点变化时收到事件，这叫作注册**监听**。

      客户端 A 的 Watcher 已经打印过一次“connected!”。它调用 `exists` 时在 `/hello` 上注册了监听，现在它要创建这个节点。
    question: 客户端 A 总共会打印几次“connected!”？
    options:
      1: 一次
      2: 两次
    hints:
      - 每个事件都有**类型**和**状态**：类型说明发生了什么，状态描述连接的情况。这个 Watcher 判断的是哪一个？
    solution: |
      两次。每个事件都有**类型**和**状态**：类型说明发生了什么，状态描述连接的情况。节点事件的状态同样是 `SyncConnected`。只有类型为 `None` 的事件才与连接本身有关。
  timeout:
    title: 会话超时时间
    text: |
      如果服务器在一段时间内收不到客户端的任何消息，就会结束它的会话。这段时间叫作**会话超时时间**，由客户端在连接时申请。

      客户端 D 即将申请 60 秒。
    question: 客户端 D 得到的超时时间是多少？
    options:
      4000: 4 秒
      40000: 40 秒
      60000: 60 秒
    hints:
      - 这台服务器以 `tickTime`（2 秒）为时间单位，允许的超时时间是它的 2 到 20 倍。
    solution: |
      40 秒。服务器以 `tickTime`（这里是 2 秒）为时间单位，只允许 2 到 20 倍的超时时间。超出范围的值会被直接调整，不会报错。
notes:
  begin: 客户端 A 有了句柄，但还没有会话。它的主线程停在 CountDownLatch 上，等另一个线程来放行。
  session: 客户端 A 现在有会话了。它使用的 ZooKeeper 客户端库会定期向服务器发送心跳，让会话保持有效。
  told: 客户端 A 通过一个事件得知连接成功。事件交给它的 Watcher 处理，也就是你提供的回调对象。这里的 Watcher 负责放行主线程。
  go: 客户端 A 的主线程可以继续了。刚才 Watcher 是在另一个线程上运行的，那个线程叫作事件线程。
  created: 节点 /hello 创建好了，里面存着文本“world”。其他客户端也都能读到它。
  read: 客户端 A 把数据读了回来。每次调用都是一个发往服务器的请求，加上一个响应。
  closed: 客户端 A 关闭了会话。这种节点在会话结束后仍然留在服务器上。
  not-yet: 客户端 A 还在连接，却已经准备发起调用了。
  queued: 客户端 A 的调用等到会话建立后才发出，并且成功了。响应的内容是“没有这个节点”。
  no-server: 客户端 A 连不上任何服务器，也没有事件告诉它这一点。
  lost: 客户端 A 的调用以 ConnectionLoss 失败了。直到这时它才发现有问题。
  once: 客户端 A 已经打印了一次“connected!”，并且正在监听 /hello。
  twice: 这个事件说的是节点，客户端 A 却又打印了一次“connected!”，因为它的 Watcher 没有判断事件类型。
  as-asked: 客户端 A 申请了 5 秒，得到的也是 5 秒。
  raised: 客户端 B 申请了半秒，得到的却是 4 秒。
  d-asks: 接下来是客户端 D，它申请 60 秒。
  lowered: 客户端 D 得到了 40 秒，这是这台服务器允许的最大值。
  null-watcher: 客户端 A 没有给构造方法传 Watcher，这是允许的。传给构造方法的 Watcher 叫作默认 Watcher。
  illegal: 客户端 A 的下一个调用要求使用默认 Watcher，可它并不存在，于是 Java 抛出 IllegalStateException。
traces:
  hello: 第一个会话
  hasty: 会话建立前的调用
  no-server: 连不上服务器
  too-wide: 一个节点事件
  timeouts: 申请的和得到的超时时间
  no-watcher: 没有默认 Watcher
labels:
  hello: 入门
  hasty: 不等待
  timeouts: 超时时间
  no-watcher: 没有 Watcher
  handle: 客户端 A 的句柄
  state: 状态
  session: 会话
  open: 有效
  ended: 已结束
  none yet: 还没有
  timeout: 超时时间（毫秒）
  asked: 申请
  granted: 得到
  connected!: connected!
remember:
  - 构造方法在会话建立之前就会返回，即使服务器根本不存在。
  - 事件由句柄的事件线程交给你的 **Watcher**。类型为 `None` 且状态为 `SyncConnected` 的事件才表示连接成功。
  - 会话超时时间最终由服务器决定，可以用 `getSessionTimeout()` 查看实际的值。
