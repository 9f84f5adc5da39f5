title: 监听整棵子树
summary: 只用一个递归监听，让子节点的本地副本始终保持最新。
stages:
  watch:
    title: 一个监听，多个节点
    text: |
      “持久监听”一课介绍了 `addWatch`。它的**递归**模式可以覆盖一个节点及其下的所有节点。

      客户端 A 用它维护 `/w` 各子节点的副本：子节点变化时重新获取列表，数据变化时重新读取。
  guess:
    title: 新增子节点
    text: |
      客户端 A 在 `/w` 上注册了递归监听。现在客户端 B 创建 `/w/c`。
    question: 客户端 A 会收到什么事件？
    options:
      NodeChildrenChanged: /w 的 NodeChildrenChanged
      NodeCreated: /w/c 的 NodeCreated
      NodeCreated-NodeChildrenChanged: 两个都会收到
    hints:
      - 新的子节点本身就在被监听的子树中。
    solution: |
      只有 `NodeCreated`，其中是子节点的路径。递归监听从不发送 `NodeChildrenChanged`，所以这段代码永远不会重新获取列表。
  break:
    title: 数据存错了路径
    text: |
      Watcher 中处理 `NodeDataChanged` 的分支确实会执行。请留意它读取的是哪个节点，又把数据存到了哪里。

      客户端 B 的代码不会写入 `/w/a`，但你可以在它的命令行中写入。
    goal: 让客户端 A 把 /w 的数据存到路径 /w/a 下。
    hints:
      - 什么样的修改会产生路径为 `/w/a` 的事件？
      - 先运行客户端 A，直到它注册了监听。然后在命令行中修改 `/w/a` 的数据，再处理客户端 A 的事件。
    solution: |
      1. 运行客户端 A 两次，让它注册监听。
      2. 在客户端 B 的命令行中输入 `set /w/a hello`。
      3. 处理客户端 A 的事件（两步）。事件中的路径是 `/w/a`，Watcher 读取的却是 `/w`。
  fix:
    title: 读取事件中的路径
    text: |
      请修改代码，使 `{{copy|state.copy}}` 保存每个子节点的路径和数据。Watcher 必须读取事件中的路径。

      另外，代码先获取列表再注册监听，会漏掉这两次调用之间的变化。
    goal: 无论执行顺序如何，客户端 A 的副本最终都与 /w 的子节点及其数据一致。本环节没有故障。
    hints:
      - 只要事件类型不是 `None`，就读取 `{{event.getPath()|event.path}}`。遇到 `NoNode` 时，从副本中移除该路径。
      - 先注册监听，再获取子节点列表，并用同样的方式逐个读取。
      - '{{`start` 和 `process` 要保留 `synchronized`，以免旧值覆盖新值。|把读取全部交给事件线程。写成 `client("A", mirror, watcher=on_event)` 后，首次连接也是一个事件，句柄就是 `event.zk`。}}'
    solution: |
      写一个方法，把某个路径的数据读入副本，遇到 `NoNode` 则移除该路径。启动时先注册监听，再获取列表，对每个子节点调用这个方法。此后每收到节点事件，就用事件中的路径调用它。
  offline:
    title: 断开期间的修改
    text: |
      现在代码会读取每个事件中的路径。客户端 A 连接断开期间，客户端 B 创建了 `/w/c`，删除了 `/w/a`。随后客户端 A 在会话过期之前重连成功。
    question: 客户端 A 的副本中最终有哪些子节点？
    options:
      c: 只有 /w/c
      a-c: /w/a 和 /w/c
      a: 只有 /w/a
    hints:
      - 递归监听也是持久监听。重连之后，这类监听会报告什么？
    solution: |
      只有早已删除的 `/w/a`。监听虽然恢复了，但客户端 A 连接断开期间的变化不会产生任何事件。
  fix-reconnect:
    title: 重连后重新加载
    text: |
      请修改代码，每次连接成功都重新加载子节点，并移除已不存在的。

      长时间断开会使会话过期，监听也随之消失，这时需要新的句柄。任何调用（包括第一次）都可能遇到 `ConnectionLoss`。
    goal: 无论执行顺序如何，即使发生一次任意时长的连接断开，客户端 A 的副本最终也与实际一致。
    hints:
      - '{{把 `this` 传给 `ZooKeeper` 的构造方法，并从 `start` 中去掉 `load`。这样每次连接成功（包括首次）都是一个类型为 `None`、状态为 `SyncConnected` 的事件。|每次连接成功（包括首次）都是一个类型为 `NONE`、状态为 `SYNC_CONNECTED` 的事件。}}'
      - 收到这个事件时，清空副本并重新加载。如果调用时连接丢失，直接停下即可，因为之后还会收到这样的事件。
      - '{{状态为 `Expired` 时，调用 `start` 创建新的句柄，并捕获它的异常。|收到 `EXPIRED` 时，调用 `connect(on_event)` 创建新的句柄。始终使用 `event.zk`，即事件所属的句柄。}}'
    solution: |
      所有工作都放在默认 Watcher 中。收到 `SyncConnected` 时，注册监听，读取每个子节点，并移除已不存在的。收到 `Expired` 时创建新的句柄，它随后同样会收到 `SyncConnected`。
notes:
  begin: 表格把客户端 A 的副本与 ZooKeeper 中的实际内容并排列出。
  listed: 客户端 A 获取了子节点列表。它知道有 /w/a，但没有读取其数据。
  recursive: 客户端 A 注册了一个监听，覆盖 /w、它的子节点以及更深的节点。
  parent-set: 客户端 B 修改了 /w 自身的数据，监听随之触发。
  works: 客户端 A 读到了 /w 的新数据。在这种最简单的情况下，结果是对的。
  created: 事件类型是 NodeCreated，路径是新的子节点。
  ignored: 客户端 A 的 Watcher 没有处理 NodeCreated，所以副本中缺少 /w/c。
  child-event: 客户端 B 修改了 /w/c 的数据，事件中的路径就是这个子节点。
  wrong-data: 客户端 A 读取的却是 /w，于是误以为 /w/c 的数据是 w2。
  typed: /w/a 的数据变了，事件中的路径就是这个子节点。
  misfiled: 客户端 A 读取的却是 /w，于是误以为 /w/a 的数据是 w1。
  never-listed: 客户端 A 同样忽略了 NodeDeleted，所以 /w/a 仍留在副本中。
  unwatched: 客户端 B 的全部修改都发生在客户端 A 获取列表之后、注册监听之前。
  too-late: 客户端 A 现在开始监听了，但之前的修改不会产生事件。
  away: 客户端 B 在客户端 A 连接断开期间完成了全部修改。
  no-catch-up: 客户端 A 已重连，监听也已恢复，但没有收到任何有关修改的通知。
  watch-first: 客户端 A 先注册监听，这样就不会漏掉获取列表之后的变化。
  added: 客户端 A 收到 NodeCreated，读取了新的子节点。
  own-data: 客户端 A 读取了事件中的路径。
  removed: 客户端 A 读取时得到 NoNode，于是从副本中移除了 /w/a。
  back: 客户端 A 无从知道错过了什么，所以全部重新加载。
  too-long: 客户端 A 的会话在连接断开期间过期了，监听也随之消失。
  new-session: 客户端 A 创建新的句柄，然后像首次启动时那样重新开始。
  rebuilt: 客户端 A 的副本又与实际一致了。
traces:
  calm: 修改父节点
  new-child: 新增子节点
  taught: 读错了节点
  misfiled: 在命令行中修改
  stale-list: 从不重新获取列表
  gap: 注册监听之前的修改
  following: 读取每个事件中的路径
  offline: 断开期间的修改
  corrected: 跟上每一次修改
  reconnect: 重连后重新加载
  expired: 在新会话中重新加载
labels:
  following: 跟随事件
  same-names: 副本中的子节点最终正确
  same-data: 副本中的数据最终正确
  own-data: 子节点只对应它自己的数据
  changed: 子节点最终保持客户端 B 写入的状态
  names-differ: 运行结束时，客户端 A 副本中的路径与 /w 的子节点不一致。
  data-differs: 运行结束时，客户端 A 的副本缺少某个子节点的最新数据。
  parents-data: 客户端 A 把 /w 的数据存到了子节点的路径下。
  invented: 客户端 A 持有一个客户端 B 尚未写入的值。
  changes-missing: 运行结束时，/w 的子节点与客户端 B 所做的修改不符。
  compare: 客户端 A 的副本
  truth: ZooKeeper 中的值
  copy: 客户端 A 的值
  no node: 节点不存在
  missing: 缺失
  name only: 只有名称
remember:
  - 递归监听会发送 `NodeCreated`、`NodeDeleted` 和 `NodeDataChanged`，但**从不**发送 `NodeChildrenChanged`。
  - 要读取事件中的路径，而不是注册监听时的路径。
  - 先注册监听再读取，重连后要全部重新读取。收到 `Expired` 后，要先创建新的句柄。
  - 本课的 `/w` 下只有一层节点。如果树更深，还要逐层加载，Curator 的 `CuratorCache` 就是这样做的。
