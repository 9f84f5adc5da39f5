title: 监听整棵子树
summary: 一个 watch 就能覆盖整棵子树，但它的事件和你熟悉的不一样。
stages:
  watch:
    title: 一个 watch 管住下面的一切
    text: |
      **递归** watch 覆盖一个节点及其下的所有节点，触发之后依然有效。

      A 想保存一份 `/w` 子节点的副本。它的代码照搬了一个常见示例：子节点变了就重新列出，数据变了就重新读取。

      先做最简单的测试：修改 `/w` 本身。
  guess:
    title: 多了一个子节点
    text: |
      目前一切正常。接下来 B 要创建 `/w/c`，而 A 的 Watcher 正等着 `NODE_CHILDREN_CHANGED`。
    question: 递归 watch 会发来什么？
    options:
      NodeChildrenChanged: /w 的 NodeChildrenChanged
      NodeCreated: /w/c 的 NodeCreated
      NodeCreated-NodeChildrenChanged: 两个都发
    hints:
      - 这个子节点本身就在被监听的子树里。
    solution: |
      只有 `NodeCreated`，路径是子节点的。递归 watch 从不发送 `NodeChildrenChanged`，所以 Watcher 里的那个分支永远不会执行。

      如果同一个会话还在那里留有 `getChildren` 的 watch，3.8.0 的客户端会把它的事件也交给递归 Watcher；3.9 的客户端则不会。
  break:
    title: 这是谁的数据？
    text: |
      另一个分支倒是会执行。仔细看看它读的是哪个路径。
    goal: 让 A 把父节点的数据记到子节点名下。
    hints:
      - 先单步执行 A 两次，让它开始监听，再让 B 修改子节点的数据。
      - 不断点击 A 卡片上的**事件**，直到全部处理完。
    solution: |
      B 修改 `/w/c` 时，事件里的路径是 `/w/c`，Watcher 读的却是它监听的那个路径 `/w`。
  fix:
    title: 跟着事件的路径走
    text: |
      请让 `state.copy` 保存每个子节点的路径及其数据，B 的代码不要动。

      除了刚才的两个错误，这段代码还会漏掉 watch 设好之前和断网期间的变化。它们在**可观看的运行**里都有演示。

      断网太久，会话就会过期，watch 也随之消失。如果过期的是 B，它可以不把修改做完。
    goal: 无论步骤如何交错、即使断网一次且时间不限，最终的副本都与真实的子节点一致。
    hints:
      - 收到任何节点事件，都去读 `event.path`。得到 `NoNode` 就把它从副本里去掉。
      - 先添加 watch，再列出并读取子节点。每次收到 `SYNC_CONNECTED` 都重做一遍。
      - 任何调用都可能得到 `ConnectionLoss`，记得检查 `.err`。写成 `client("A", mirror, watcher=on_event)`，第一次连接也会是一个事件，所有工作就能在一个线程里完成。
      - 收到 `EXPIRED` 就调用 `connect(on_event)`，它会新建一个句柄，新句柄随后也会收到 `SyncConnected`。调用时请用 `event.zk`，也就是事件所属的句柄。
    solution: |
      每次连上（包括重连），先添加 watch，再读取所有子节点；收到节点事件，就读取事件里的那个路径；收到 `Expired`，就换一个新句柄从头来过。如果树更深，就用同样的办法逐层读取。
notes:
  begin: 表格把 A 的副本和真实情况并排列出。
  listed: A 知道有一个子节点 a。
  recursive: 这一个 watch 覆盖 /w、它的子节点、子节点的子节点，依此类推。
  works: 修改 /w 本身，结果是对的。那么这段代码就没问题了吗？
  created: 事件是 NodeCreated，路径是那个子节点。
  ignored: Watcher 里没有处理它的分支，副本里少了 /w/c。
  child-event: 事件说的是 /w/c 变了。
  wrong-data: A 读的却是 /w，于是以为子节点的数据是 w2。
  never-listed: NodeDeleted 同样被忽略了。A 再也没有重新列过，副本里还留着 /w/a。
  unwatched: B 的所有修改都发生在 A 列出之后、监听之前。
  too-late: 不会再有事件了，Watcher 写得再对也救不了这份副本。
  no-catch-up: watch 恢复了，这期间的变化却不会补发。
  watch-first: 先设 watch，列出之后的变化就一个也漏不掉。
  added: 收到 NodeCreated，A 就去读了新的子节点。
  own-data: A 读的是事件里给出的路径。
  removed: 得到 NoNode，就把 /w/a 从副本里去掉。
  back: A 不知道自己错过了什么，所以要全部重新加载。
  too-long: 这次断网超过了 A 的会话超时。句柄已经作废，watch 也没了。
  new-session: A 新建了一个句柄，接下来和第一次启动时一样。
  rebuilt: 副本又和真实情况一致了。
traces:
  calm: 修改父节点
  new-child: 新的子节点被忽略
  taught: 读错了节点
  stale-list: 列表从不刷新
  gap: watch 之前的变化
  offline: 断网期间的变化
  corrected: 每次变化都跟得上
  reconnect: 断网之后恢复如初
  expired: 会话过期之后恢复如初
labels:
  same-names: 副本最终的子节点正确
  same-data: 副本最终的数据正确
  own-data: 子节点只记自己的数据
  changed: B 完成全部修改
  names-differ: state.copy 里的路径与 /w 的子节点不一致。
  data-differs: state.copy 里缺少某个子节点的最新数据。
  parents-data: A 把 /w 的数据记到了子节点名下。
  invented: A 持有一个 B 还没写入的值。
  changes-missing: B 必须修改 /w、创建并修改 /w/c，再删除 /w/a。
  compare: A 的副本与真实情况
  truth: 实际的值
  copy: A 的副本
  no node: 节点不存在
  missing: 缺失
  name only: 只有名字
remember:
  - 递归 watch 会发送 `NodeCreated`、`NodeDeleted` 和 `NodeDataChanged`，**从不**发送 `NodeChildrenChanged`。
  - 要读事件里的路径，而不是你监听的那个路径。
  - 先监听再读取；重连之后全部重读。收到 `Expired` 则要先换一个新句柄。
java:
  - zk.addWatch("/w", watcher, AddWatchMode.PERSISTENT_RECURSIVE)
  - zk.getChildren("/w", false)
  - zk.getData(event.getPath(), false, stat)
