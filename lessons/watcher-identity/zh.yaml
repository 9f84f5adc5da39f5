title: 一个事件，执行几次？
summary: 注册两个 Watcher，或把同一个注册两次，数一数它们执行了几次。
stages:
  watch:
    title: 两个 Watcher，一个事件
    text: |
      服务端并不认识你的函数，它只记下“某个连接在监听某个路径”。

      Watcher 的名单由客户端库保管：一个是传给构造函数的**默认 Watcher**，用 `watch=True` 选用；其余是你在调用时传入的。

      A 用这两种 Watcher 同时监听 `/p`。对比一下服务端发了什么，又有哪些函数执行了。
  same:
    title: 同一个 Watcher，注册两次
    text: |
      这次 A 通过 `get_data` 和 `exists` 把同一个 Watcher 注册了两次。接下来它先修改 `/p`，再删除它。
    question: 这个 Watcher 一共会收到几次节点事件？
    options:
      1: 1 次
      2: 2 次
      4: 4 次
    hints:
      - 客户端库为每个路径保存一个 Watcher 集合，而集合里没有重复项。
    solution: |
      只有一次 `NodeDataChanged`。第二次注册什么也没增加，到删除时已经没有 watch 了。
  twice:
    title: 一个 Watcher，两个 watch
    text: |
      现在 A 用同一个 Watcher 既监听 `/p` 的数据，又监听它的子节点。B 想删除这个节点，C 想修改它。谁先走由你决定。
    goal: 让 A 的这一个 Watcher 执行两次。
    hints:
      - 先单步执行 A 两次，把两个 watch 都设好。
      - 两种不同的变化会产生两个事件。点击 A 卡片上的**事件**来逐个处理。
    solution: |
      让 A 设好两个 watch，再让 C 完成两次修改。Watcher 会先后收到 `NodeDataChanged` 和 `NodeChildrenChanged`。
  deleted:
    title: 一次变化，触发两个
    text: |
      A 还是那两个 watch。这次 B 删除 `/p`，两个 watch 都会被触发。
    question: Watcher 会执行几次？
    options:
      2: 2 次，每个 watch 一次
      1: 1 次
    hints:
      - 数事件，别数 watch。
    solution: |
      1 次。一个路径上的一次变化就是一个事件，而每个事件只会让一个 Watcher 执行一次。
notes:
  default: watch=True 注册的是默认 Watcher。
  one-line: 现在有两个 Watcher 了，连线却还是一条：在服务端看来，这是同一个 watch。
  one-event: 服务端只发一个事件。自己做的修改也照样通知。
  each-once: 客户端库把它分别交给了两个 Watcher。
  used-up: 谁也没收到 NodeDeleted：刚才那个事件把两次注册都用掉了。
  asked-twice: 两次调用指定的是同一个函数。
  ran-once: 它执行了一次，后面也没有别的事件了。
  nothing-more: 注册两次，并不会留一次给后面的删除。
  two-watches: 虽然共用一个 Watcher，数据 watch 和子节点 watch 仍是两个。
  two-events: 两个事件，所以执行两次。
  both-fired: 两个 watch 都用掉了，事件却只有一个。
  one-delete: 一个事件，所以只执行一次。
traces:
  two: 两个 Watcher
  same: 同一个 Watcher 注册两次
  both: 两次变化，执行两次
  deleted: 一次删除，执行一次
labels:
  two: 两个
  same: 同一个
  both: 两种 watch
  fan-out: 从服务端到 Watcher
  sent: 服务端发出
  default: default() 收到
  custom: custom() 收到
remember:
  - 一个路径上的一次变化，服务端只给每个连接发**一个**事件，再由客户端库分发给各个 Watcher。
  - 同一个 Watcher 对象无论注册多少次，每个事件都只执行一次。
  - 每次新建一个对象，就每次多一个 Watcher。建一个，一直用它。
java:
  - zk.exists("/p", true)
  - zk.exists("/p", customWatcher)
  - zk.getData("/p", true, null)
  - zk.getChildren("/p", customWatcher)
