title: 一直有效的 watch
summary: addWatch 可以反复触发，却不会补发你断网期间的变化。
stages:
  watch:
    title: 只设一次
    text: |
      从 ZooKeeper 3.6 起，可以用 `add_watch` 设置**持久** watch。它触发之后依然有效，中间不会有空档。

      A 先读取 `/w`，再添加 watch，此后每有变化就重读一次。
  slow:
    title: 读得慢了
    text: |
      B 已经写入了 `v1`、`v2` 和 `v3`，三个事件正等着 A 处理。每处理一个，Watcher 就读一次。
    question: 三次读到的分别是什么？
    options:
      v1-v2-v3: v1、v2、v3
      v3-v3-v3: v3、v3、v3
      v1-v1-v1: v1、v1、v1
    hints:
      - 事件里只有类型和路径，没有数据。
    solution: |
      三次都是 `v3`。事件一个不少，但读到的永远是当前的值。
  offline:
    title: 断网期间的修改
    text: |
      A 断网期间，B 写了三次。现在 A 的网络恢复了，会话还远没到超时。

      换作一次性 watch，这时会补发一个事件。
    question: A 会收到几个关于 /w 的事件？
    options:
      3: 三个
      1: 一个
      0: 一个也没有
    hints:
      - 服务端不会替断网的客户端保存事件。它只能在重新登记 watch 时做比较，而这只针对一次性 watch。
    solution: |
      一个也没有。watch 恢复了，但这期间发生的事不会补发。每次重连后都要自己重读。
  gap:
    title: 让一次写入溜过去
    text: |
      就算没有任何故障，这段代码也可能漏掉写入。看看它最开始两次调用的顺序。
    goal: 不制造故障，让 A 设好了 watch，手里却是旧值，而且收不到相应的事件。
    hints:
      - 这里的读取和监听是两次调用，两者之间可能发生什么？
    solution: |
      依次单步执行 A、B、A，写入正好落在读取之后、watch 之前。
  careful:
    title: 先监听，再读取
    text: |
      一条规则就能堵上这两个漏洞：每次连上之后，先添加 watch，**然后**再读取。

      读取之前的变化已经包含在读到的值里，之后的变化则会有事件。
  modes:
    title: 两种模式
    text: |
      `add_watch` 还有一种模式 `PERSISTENT_RECURSIVE`，可以监听该路径下的整棵子树。

      A 用普通模式监听 `/w`，B 用递归模式。C 先建起一棵子树再把它拆掉，表格会记下谁听到了什么。
notes:
  added: 这是一次单独的调用，不读取任何数据。
  stays: watch 触发了，连线却还在。
  plain-read: 所以 Watcher 只需要普通地读一次。
  every-write: 三次写入，三个事件，watch 只设了一次。
  children: 同一个 watch 也监听子节点列表。
  three-events: A 还一个都没处理，但事件一个也没丢。
  first-read: 这个事件是写入 v1 引起的，可 v1 早就被覆盖了。
  same-thrice: watch 不是值的历史记录。
  missed: 三次写入发生时，服务端没有连接可以发送事件。
  no-catch-up: A 连上了，watch 也在，却还以为值是 v0。
  read-first: A 读到了 v0，但还没开始监听。
  slipped: watch 没赶上 v1。在下一次写入之前，A 会一直错下去。
  watch-first: 读取之前 watch 就已设好，没有空档。
  back: B 的写入没有任何事件。不过收到 SyncConnected，就足以成为重读的理由。
  caught-up: A 追上了。重复添加同一个 Watcher 没有任何坏处。
  on-nothing: 两种模式都可以监听不存在的路径。
  alike: 对 /w 本身，两种模式没有区别。
  differ: A 得知 /w 的子节点变了，B 则得知具体创建了哪个节点。
  deep: 子节点的数据和更深层的变化，只有 B 听得到。
  survived: 节点删了又建，两个 watch 都还在。B 从没收到 NodeChildrenChanged。
traces:
  follow: 每次写入都有事件
  slow: 三个事件，同一个值
  offline: 重连之后没有补发
  gap: 落在读取和监听之间的写入
  careful: 重连后重读
  modes: 普通模式与递归模式
labels:
  follow: 先读取
  careful: 先监听
  modes: 两种模式
  values: /w 的值
  truth: 实际的值
  read: A 读到过
  count: A 收到的事件数
  table: /w 上的 watch 听到了什么
  the children changed: 子节点变了
remember:
  - 只要连接还在，持久 watch 每次变化都会触发，节点被删除也不影响它。
  - 断网期间的变化**不会**补发。先监听再读取，每次重连后都重读。
  - 同一个路径上只用一种 watch。在 ZooKeeper 3.8.0 上，之后再做带 watch 的读取，可能让持久 watch 悄悄失效。3.9 已经修复，模拟器以 3.9 为准。
java:
  - zk.addWatch("/w", watcher, AddWatchMode.PERSISTENT)
  - zk.addWatch("/w", watcher, AddWatchMode.PERSISTENT_RECURSIVE)
  - zk.getData("/w", false, stat)
