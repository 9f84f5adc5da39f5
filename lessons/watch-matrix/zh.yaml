title: 哪种监听报告什么
summary: 比较三种可以注册监听的调用，以及它们各自产生的事件类型。
stages:
  kinds:
    title: 两种监听
    text: |
      `exists` 和 `{{getData|get_data}}` 注册的是**数据监听**，针对节点本身。

      `{{getChildren|get_children}}` 注册的是**子节点监听**，针对节点的子节点。客户端 A 会在 `/g` 上同时注册这两种监听。
  missing:
    title: 不存在的节点
    text: |
      客户端 A 对 `/x` 调用了 `{{getData|get_data}}` 并传入 Watcher，得到的是 `NoNode`。现在客户端 B 创建 `/x`。
    question: 客户端 A 会收到什么事件？
    options:
      NodeCreated: NodeCreated
      nothing: 没有事件
      NodeDataChanged: NodeDataChanged
    hints:
      - 图中 `/x` 上有监听吗？
    solution: |
      没有事件。失败的调用不会注册监听。要等待节点被创建，应使用 `exists`。
  new-child:
    title: 子节点创建后又删除
    text: |
      客户端 A 在 `/g` 上注册了子节点监听，`/g` 只有一个子节点 `a`。Watcher 被调用时会重新获取列表。

      客户端 B 创建了 `/g/b`，又在 Watcher 执行之前删除了它。
    question: Watcher 获取的新列表中有什么？
    options:
      a: 只有 a
      a-b: a 和 b
      nothing: 它不会被调用
    hints:
      - 是哪次修改触发了监听？列表又是什么时候获取的？
    solution: |
      只有 `a`。创建子节点触发了监听，但事件中没有子节点的名称。等客户端 A 重新获取列表时，这个子节点已被删除，所以客户端 A 始终不知道它存在过。
  child-data:
    title: 子节点的数据变化
    text: |
      客户端 A 再次在 `/g` 上注册了子节点监听。现在客户端 B 修改子节点 `/g/a` 的数据。
    question: 客户端 A 会收到什么事件？
    options:
      NodeChildrenChanged: NodeChildrenChanged
      NodeDataChanged: NodeDataChanged
      nothing: 没有事件
    hints:
      - 监听覆盖的是那次读取所返回的内容。现在 `{{getChildren|get_children}}` 返回的列表会不同吗？
    solution: |
      没有事件。只有创建或删除直接子节点，才会产生 `NodeChildrenChanged`。要跟踪子节点的数据，需要在该子节点上注册数据监听。
  matrix:
    title: 完整的对照表
    text: |
      三个客户端持续监听 `/p`：客户端 A 用 `exists`，客户端 B 用 `{{getData|get_data}}`，客户端 C 用 `{{getChildren|get_children}}`。

      客户端 D 进行八次修改，表格记录各客户端收到的事件。
  types:
    title: 全部事件类型
    text: |
      每个事件都有**类型**和**状态**：类型说明发生了什么，状态描述连接的情况。这里用一个 Watcher 收集全部八种类型。

      为了缩短过程，代码使用了 `{{addWatch|add_watch}}`，它注册的监听触发后不会失效。
notes:
  begin: 节点 /g 有一个子节点 /g/a。
  data-watch: 客户端 A 读取了 /g 的数据，并注册了数据监听。
  child-watch: 客户端 A 获取了 /g 的子节点列表，并注册了子节点监听。
  data-fired: 客户端 B 修改了 /g 的数据。数据监听被触发，子节点监听依然有效。
  child-fired: 客户端 B 创建了 /g/b，子节点监听随之触发。
  parent-only: 事件是 /g 的 NodeChildrenChanged。它不说明是哪个子节点，也不说明是创建还是删除。
  no-watch: 客户端 A 读取 /x 时因 NoNode 而失败。
  silence: 客户端 B 创建了 /x，客户端 A 没有收到任何通知。
  came: 客户端 B 创建了 /g/b，子节点监听随之触发。
  went: 客户端 B 又删除了 /g/b。客户端 A 还没有处理事件。
  compare: 客户端 A 获取的新列表与原来的完全相同。
  armed: 客户端 A 重新获取了 /g 的子节点列表，并注册了新的子节点监听。
  not-a-child-event: 客户端 B 修改了 /g/a 的数据。名称列表没有变化，所以监听没有触发。
  only-exists: /p 不存在，所以只有客户端 A 的 exists 注册上了监听。
  created: 只有客户端 A 得知 /p 已被创建。
  all-three: /p 存在之后，三个客户端都注册上了监听。
  data: 客户端 A 和客户端 B 得知数据变了，它们注册的都是数据监听。
  child: 只有注册了子节点监听的客户端 C 得知有了新的子节点。
  too-deep: 客户端 D 修改了子节点的数据，又创建并删除了一个孙节点。没有客户端收到通知。
  deleted: 客户端 D 删除了 /p。只有这种修改会同时通知三个客户端。
  none: 类型 None 表示事件与连接有关，而与节点无关。
  one-watch: 客户端 A 在 /p 上注册了一个触发后依然有效的监听。
  node-created: 客户端 A 创建了 /p，事件类型是 NodeCreated。
  node-changed: 客户端 A 修改了 /p 的数据，事件类型是 NodeDataChanged。
  children-changed: 客户端 A 创建并删除了一个子节点，两个事件的类型都是 NodeChildrenChanged。
  four-types: 客户端 A 删除了 /p。加上 NodeDeleted，报告节点树变化的类型共有四种。
  removed: 客户端 A 移除了监听，Watcher 也会得到通知。这个事件是客户端库自己生成的。
  all-eight: 移除数据监听和移除子节点监听也各有一种类型，合计八种。
traces:
  kinds: 两种监听
  missing: 不存在的节点
  new-child: 子节点创建后又删除
  surprises: 子节点的数据
  matrix: 三个监听，八次修改
  types: 八种事件类型
labels:
  kinds: 两种监听
  surprises: 三次修改
  matrix: 三个监听
  types: 事件类型
  by-watch: 监听 /p 收到的事件
  heard: 客户端 A 收到的事件
  by-type: Watcher 收到过的类型
  cause: 起因
  the connection: 连接
  add or remove: 创建或删除子节点
  deeper: 修改子节点或更深的节点
  no watch: 没有监听
  no event: 没有事件
remember:
  - "`exists` 和 `getData` 监听节点本身，`getChildren` 监听它的子节点列表。节点被删除时，三者都会触发。"
  - 三者之中，只有 `exists` 可以监听不存在的节点。
  - "`NodeChildrenChanged` 中的路径是父节点。子节点的数据变化和孙节点的变化都不会产生这个事件。"
