title: 监听只触发一次
summary: 让 ZooKeeper 在节点变化时通知你，并在此后持续跟踪这个节点。
stages:
  watch:
    title: 监听一个节点
    text: |
      客户端 A 需要 `/c` 的最新值，于是在读取时注册监听。节点下次变化时，监听被**触发**，服务器发来一个事件。

      监听触发后即失效，所以叫作**一次性监听**。Watcher 要再读一次，重新注册。
  guess:
    title: 连续写入三次
    text: |
      客户端 A 读到了 `v0`，正在监听 `/c`。这一次，它的 Watcher 还没来得及执行，客户端 B 就连续写入了 `v1`、`v2` 和 `v3`。
    question: 客户端 A 会收到几个事件？
    options:
      3: 三个
      1: 一个
      0: 零个
    hints:
      - 第一次写入之后，监听还在吗？
    solution: |
      一个。第一次写入触发监听后，监听就失效了，后两次写入没有监听可以触发。客户端 A 随后读到 `v3`：它跳过了两个值，但最终拿到的仍是最新值。
  break:
    title: 监听丢失
    text: |
      只要有一次读取没能注册监听，客户端 A 就再也收不到通知。客户端 B 写入三次后，会删除 `/c`，再用 `v4` 重新创建。

      “运行”推进主线程，“处理”推进执行 Watcher 的事件线程。
    goal: 让客户端 A 永远停留在 v0：/c 已是 v4，它却既没有监听，也没有待处理的事件。
    hints:
      - 什么时候读取会失败？失败的读取不会注册监听。
      - 先让客户端 A 读到 `v0`。等 `/c` 已被删除、尚未重新创建时，再处理它的事件。
    solution: |
      1. 运行客户端 A 一次，它读到 `v0`。
      2. 运行客户端 B 四次，它写入三个值，然后删除 `/c`。
      3. 处理客户端 A 的事件（两步）。读取因 `NoNode` 失败，没有注册监听。
      4. 运行客户端 B 一次。它重新创建了 `/c`，客户端 A 却收不到通知。
  fix:
    title: 始终保持监听
    text: |
      `/c` 不存在时，`{{getData|get_data}}` 会失败，也不会注册监听。请修改 `read`，使 `/c` 无论被删除多少次，客户端 A 都能继续跟踪它。

      {{读到的值仍然交给 `listener`。|读到的值仍然追加到 `state.seen`。两个线程都会调用 `read`，所以还要保证旧值不会追加在新值之后。}}
    task: |
      {{读到的值仍然交给 `listener`。|读到的值仍然追加到 `state.seen`。两个线程都会调用 `read`，所以还要保证旧值不会追加在新值之后。}}
    goal: 无论执行顺序如何，客户端 A 最终都持有客户端 B 最后写入的值。本环节没有故障。
    hints:
      - 即使节点不存在，`zk.exists` 也能注册监听。节点被创建时，这个监听就会触发。
      - 节点可能恰好在 `{{getData|get_data}}` 和 `exists` 之间被重新创建。这时不会有事件，所以要检查 `exists` 的返回值。
      - '{{捕获 `KeeperException.NoNodeException`，调用 `zk.exists("/c", this)`。如果结果不是 null，就再读一次。|把读取全部交给事件线程：将 `read` 和 `on_event` 移到 `reader` 之外，并写成 `client("A", reader, watcher=on_event)`。这样首次连接也是一个事件，句柄就是 `event.zk`。}}'
    solution: |
      遇到 `NoNode` 时，用同一个 Watcher 调用 `exists`。如果节点仍不存在，监听会在它被创建时触发；如果节点已经重新创建，就再读一次。{{`read` 要保留 `synchronized`，以免旧值覆盖新值。|只在 Watcher 中读取，因为 Watcher 总是逐个执行的。}}
notes:
  begin: 客户端 A 要跟踪 /c 的值，客户端 B 会不断修改它。
  set: 客户端 A 只用一次调用就读到了 v0，并在 /c 上注册了监听。
  fired: 客户端 B 写入了 v1。监听触发后即失效，此刻没有客户端在监听 /c。
  no-data: 客户端 A 的 Watcher 收到了事件。事件只说明 /c 变了，并不包含新值。
  again: 客户端 A 再次读取。这一次调用既取回了 v1，又注册了新的监听。
  second: 客户端 B 写入了 v2，新的监听随之触发。
  second-read: 客户端 A 读到了 v2，并再次注册了监听。
  calm-end: 客户端 A 看到了每一个值，因为它每次都赶在下一次写入之前重新读取。
  used-up: 客户端 B 的第一次写入触发了监听，监听随即失效。
  unwatched: 客户端 B 又写入了两次，但已经没有监听可以触发。
  skipped: 客户端 A 只收到一个事件，读到的是 v3。它从未见过 v1 和 v2。
  false-alarm: 客户端 A 的 Watcher 被调用了，但 /c 并没有变。Watcher 也会收到有关连接的事件。
  meanwhile: 客户端 B 在客户端 A 连接断开期间写入了两次。
  caught-up: 客户端 A 重连后，客户端库自动重新注册了监听。服务器发现 /c 已经变化，于是触发它。
  deleted: 客户端 B 删除了 /c。删除同样会触发监听。
  event-waiting: 客户端 B 写入了三次，又删除了 /c。客户端 A 还没有处理事件。
  no-watch: 客户端 A 的读取因 NoNode 失败，没有注册新的监听。
  deaf: /c 已重新创建，值为 v4。客户端 A 连接正常，却永远收不到通知。
  in-hand: 客户端 A 已收到 v3，监听也已注册，但它的主线程还没有执行下一行。
  overtaken: 客户端 B 重建了 /c，客户端 A 的 Watcher 已在事件线程中读到 v4。
  old-on-new: 客户端 A 的主线程这时才保存 v3，排在了 v4 之后。不会再有事件来纠正它。
  one-thread: 客户端 A 得知连接成功后，首次读取也在 Watcher 中执行。
  fall-back: 客户端 A 读取失败，于是改为调用 exists。这个调用可以监听不存在的节点。
  created: 客户端 B 重新创建了 /c，这一次监听触发了。
  recovered: 客户端 A 拿到了最新值，也为下一次变化注册了监听。
traces:
  calm: 每次只写入一个值
  stuck: 客户端 A 永远停留在 v0
  skip: 连续写入三次
  offline: 客户端 A 连接断开期间的修改
  overtaken: Watcher 抢在首次读取之前
  taught: 节点删除后监听丢失
  corrected: 节点删除后监听仍在
labels:
  current: 客户端 A 最终持有最新值
  honest: 客户端 A 只持有确实写入过的值
  rewritten: /c 最终保持客户端 B 写入的状态
  never-read: 客户端 A 直到最后也没有拿到 /c 的任何值。
  out-of-date: 客户端 A 最终持有的不是最新值，而且不会再收到通知。
  invented: 客户端 A 持有一个客户端 B 尚未写入的值。
  writes-missing: 运行结束时，/c 的状态与客户端 B 所做的修改不符。
  values: /c 的值
  truth: ZooKeeper 中的值
  read: 客户端 A 读到的值
  no node: 节点不存在
  it changed: 发生了变化
  error logged: 已记录错误
remember:
  - 监听只触发**一次**，事件中也没有数据。要再读一次，才能拿到新值并重新注册监听。
  - 最终一定能读到最新值，但中间的值不一定都能看到。
  - 失败的 `getData` 不会注册监听。遇到 `NoNode` 时，改用 `exists` 监听。
  - Watcher 也会收到有关连接的事件，其类型为 `None`。
  - 注册监听的调用还没返回，Watcher 就可能已经执行。读取应放在同一个线程中，或放在 `synchronized` 方法中。
