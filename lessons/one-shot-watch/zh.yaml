title: watch 只触发一次
summary: 节点一变就得到通知，再看看两次 watch 之间会漏掉什么。
stages:
  watch:
    title: 有变化就通知我
    text: |
      A 想随时知道 `/c` 的值。它不用反复去问，只要在读取时留下一个 **watch**。

      节点再有变化，服务端就给 A 发一个**事件**，A 的 **Watcher** 函数随即在专门的事件线程里执行。

      这种 watch 触发一次就失效，叫作**一次性** watch。所以 Watcher 要再读一次，顺便留下新的 watch。
  guess:
    title: 连写三次
    text: |
      A 读到了 `v0`，正在监听。这次 B 手更快，没等 A 的 Watcher 执行，就连续写入了 `v1`、`v2` 和 `v3`。
    question: A 会收到几个事件？
    options:
      3: 三个，每次写入一个
      1: 一个
      0: 一个也没有
    hints:
      - 第一次写入之后，watch 还在吗？
    solution: |
      只有一个。第一次写入就把 watch 用掉了，后两次写入时根本没有 watch。A 随后读到的是 `v3`：中间的值被跳过了，但最新的值不会错过。
  break:
    title: 让链条断掉
    text: |
      每次读取留下的 watch 会引出下一次读取。只要有一次没留下，这根链条就悄无声息地断了。

      B 的最后两步是删除 `/c` 再重新创建。谁先走由你决定：请使用客户端卡片上的按钮。
    goal: 让所有客户端都执行完，而 A 手里还是旧值。
    hints:
      - 失败的读取不会留下 watch。
      - 单步执行 B，直到 `/c` 被删除。趁这时让 A 去读，然后再让 B 重新创建。
    solution: |
      让 A 在 `/c` 不存在时去读。它得到 `NoNode`，watch 也没设上，于是永远不会知道 `v4`。
  fix:
    title: 任何时候都留下 watch
    text: |
      修改 `reader`，让它在节点被删除后还能继续工作。读到的值仍然追加到 `state.seen`，B 的代码不要动。（`state` 用来存放一个客户端的两个线程共用的变量。）

      还有一个漏洞：两个线程都会调用 `read`，Watcher 可能抢在第一次读取的前面。**可观看的运行**里有演示。
    goal: 无论步骤如何交错，A 最后读到的都是最后写入的值。
    hints:
      - 即使节点不存在，`zk.exists` 也能留下 watch。
      - 节点可能恰好在 `get_data` 和 `exists` 之间被重新创建。那样就不会有事件了，得自己再读一次。
      - 把读取全都交给事件线程。把 `read` 和 `on_event` 移到 `reader` 外面，再写成 `client("A", reader, watcher=on_event)`。这样第一次连接也是一个事件，句柄就是 `event.zk`。
    solution: |
      遇到 `NoNode` 就用同一个 Watcher 调用 `exists`；如果这时节点又在了，就再来一轮。Watcher 总是一个接一个地执行，所以只在它里面读取：连上时读一次，每次变化再读一次。这两种事件的状态都是 `SyncConnected`。
notes:
  begin: B 会不断修改 /c，A 要跟上它的值。
  set: A 和 /c 之间的连线就是 watch。现在服务端欠 A 一个事件。
  fired: watch 触发后就消失了。此刻没有人在监听 /c。
  no-data: 事件里没有新值，A 得自己去取。
  again: 一次调用办了两件事：读到 v1，并留下新的 watch。
  calm-end: A 一个值也没漏，但这只是因为 B 每次都等了它。
  used-up: 第一次写入就把 watch 用掉了。
  unwatched: 又写了两次，却没有 watch 可以触发。
  skipped: 只有一个事件，读到的已经是版本 3。v1 和 v2，A 都没见过。
  false-alarm: 其实什么都没变。Watcher 也会收到连接状态的事件，而这个 Watcher 没有检查事件类型。
  meanwhile: A 断网期间 B 写了两次。Disconnected 事件并没有用掉 A 的 watch。
  caught-up: 重连时客户端库会重新登记 watch。服务端发现 /c 已经变了，就补发一次事件。
  deleted: 删除节点同样会触发 watch。
  no-watch: 读取失败，新的 watch 没有设上，链条就此断了。
  deaf: /c 回来了，值是 v4。A 连接正常，却永远不会知道。
  in-hand: 响应 v3 已经到了 A，watch 也设好了，但 A 的应用线程还没来得及执行下一行。
  overtaken: B 重建了 /c，Watcher 已经在另一个线程里读到了 v4。
  old-on-new: 第一次读取这时才存下 v3，盖住了 v4。不会再有事件来纠正它了。
  one-thread: A 得知连接成功后，第一次读取同样在 Watcher 里进行。
  fall-back: 和 getData 不同，exists 可以监听一个不存在的节点。
  created: 这一次 A 得到了通知。
  recovered: A 拿到了最新的值，也为下一次变化留好了 watch。
traces:
  calm: 一次只写一个
  skip: 中间的值被跳过
  offline: 误报，以及断网期间的修改
  overtaken: Watcher 抢在了第一次读取前面
  taught: 删除之后再也收不到通知
  corrected: 同样的删除，安然无恙
labels:
  current: A 最终拿到最新的值
  honest: A 只持有确实写入过的值
  rewritten: B 完成全部修改
  never-read: A 没有往 state.seen 里放任何值。
  out-of-date: /c 已经变了，却不会再有任何通知告诉 A。
  invented: A 持有一个 B 还没写入的值。
  writes-missing: B 最后必须删除 /c，再用 v4 重新创建它。
  values: /c 的值
  truth: 实际的值
  read: A 读到过
  no node: 节点不存在
  it changed: 有变化
  error logged: 记下错误
remember:
  - watch 只触发**一次**，事件也不带数据。它的意思是“再读一次”。
  - 你最终能拿到最新的值，但不保证见到每一个值。
  - 失败的 `getData` 不会留下 watch。遇到 `NoNode`，改用 `exists` 监听。
  - Watcher 也会收到连接状态的事件，记得检查事件的类型和状态。
  - 设置 watch 的调用还没返回，Watcher 就可能已经执行了。读取要放在同一个线程里，或者用同一把锁保护。
java:
  - zk.getData("/c", watcher, stat)
  - zk.exists("/c", watcher)
  - event.getType() != EventType.None
  - event.getState() == KeeperState.SyncConnected
