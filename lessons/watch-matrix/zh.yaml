title: 哪种 watch 听得到什么
summary: 三种监听方式、八种事件，以及那些谁也收不到通知的变化。
stages:
  missing:
    title: 监听一个不存在的节点
    text: |
      有三种调用可以留下 watch，各自关心的变化不同。先猜三次，再看完整的表格。

      A 带着 Watcher 对 `/x` 调用了 `get_data`，得到 `NoNode`。现在 B 要创建 `/x`。
    question: A 会收到什么？
    options:
      NodeCreated: NodeCreated
      nothing: 什么也收不到
      NodeDataChanged: NodeDataChanged
    hints:
      - 看看图里 A 和 `/x` 之间有没有连线。
    solution: |
      什么也收不到。失败的调用不会留下 watch。要等一个节点出现，请用 `exists`。
  new-child:
    title: 多了一个子节点
    text: |
      A 还带着 Watcher 列出过 `/g` 的子节点。现在 B 要创建 `/g/b`。
    question: A 收到的事件里是哪个路径？
    options:
      /g: 父节点 /g
      /g/b: 新的子节点 /g/b
      nothing: 不会有事件
    hints:
      - 一次性 watch 的事件，给出的是 watch 所在的那个节点。
    solution: |
      只有 `/g`。想知道是哪个子节点来了或走了，得再列一次，和上次的结果比较。
  child-data:
    title: 子节点的数据变了
    text: |
      A 又在监听 `/g` 的子节点了。有篇流传很广的教程说，子节点的数据变化也会触发 `NodeChildrenChanged`。

      来验证一下：B 马上要修改 `/g/a` 的数据。
    question: A 会收到什么？
    options:
      NodeChildrenChanged: 如教程所说，NodeChildrenChanged
      NodeDataChanged: NodeDataChanged
      nothing: 什么也收不到
    hints:
      - watch 关心的是那次读取的结果。现在再调用 `get_children`，结果会不一样吗？
    solution: |
      什么也收不到，教程说错了。只有创建或删除直接子节点，才会触发 `NodeChildrenChanged`。
  matrix:
    title: 完整的表格
    text: |
      A、B、C 都持续监听 `/p`：A 用 `exists`，B 用 `get_data`，C 用 `get_children`。

      D 会做八次修改。表格按实际收到的事件逐行填写。
  types:
    title: 所有的事件类型
    text: |
      每个事件都有**类型**和**状态**：类型说明发生了什么，状态说明连接的情况。

      多数教程只列出五种类型，这里的一个 Watcher 会集齐八种。
notes:
  no-watch: 读取失败了，A 和 /x 之间没有连线。
  silence: /x 已经有了，A 却什么也没听到。
  parent-only: 事件里只有 /g，既没说是哪个子节点，也没说是增加还是删除。
  compare: 重新列一次，才知道除了 a 又多了 b。
  armed: A 对 /g 子节点的 watch 已经设好。
  not-a-child-event: 名字列表没有变，所以 watch 没有触发。
  only-exists: /p 还不存在，所以只有 exists 留下了 watch。
  created: 只有 A 得知 /p 被创建了。
  all-three: 现在三者都在监听了。
  data: 节点存在时，exists 和 getData 留下的是同一种 watch。
  child: 新增子节点，只有 getChildren 的 watch 关心。
  too-deep: 子节点的数据和孙节点，三者都不关心。
  deleted: 只有删除 /p 这一种变化，三者都听得到。
  none: 类型 None 表示事件说的是连接，而不是某个节点。
  one-watch: 为了少走几步，A 用了一个触发后依然有效的 watch。
  four-types: 与节点有关的就是这四种。
  removed: watch 被撤销时，Watcher 也会得到通知。这个事件是客户端库自己生成的。
  all-eight: 持久 watch、数据 watch 和子节点 watch 各有一个这样的类型，加起来一共八种。
traces:
  missing: 不存在的节点
  new-child: 新的子节点
  surprises: 子节点的数据
  matrix: 三种 watch，八次修改
  types: 八种事件
labels:
  surprises: 猜一猜
  matrix: watch 表
  types: 事件表
  by-watch: /p 上的 watch 听到了什么
  heard: A 听到了什么
  by-type: Watcher 收到过的类型
  cause: 起因
  the connection: 连接状态变化
  add or remove: 增删子节点
  deeper: 改子节点或更深层
  no watch: 没有 watch
  no event: 没有事件
remember:
  - "`exists` 和 `getData` 监听节点本身，`getChildren` 监听子节点的名字列表。节点被删除时三者都会触发。"
  - 这三者里只有 `exists` 能监听不存在的节点。
  - "`NodeChildrenChanged` 只给出父节点的路径，也不理会子节点的数据和孙节点。"
java:
  - zk.exists("/p", watcher)
  - zk.getData("/p", watcher, stat)
  - zk.getChildren("/p", watcher)
  - switch (event.getType()) { … }
  - zk.removeAllWatches("/p", WatcherType.Any, false)
