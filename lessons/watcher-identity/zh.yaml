title: 一个事件，调用几次
summary: 注册两个 Watcher，或把同一个注册两次，数一数它们被调用了几次。
stages:
  watch:
    title: 两个 Watcher，一个事件
    text: |
      服务器只知道某个连接在监听某个路径，Watcher 的列表由客户端库保存。

      客户端 A 两次监听 `/p`：第一次传入 `{{true|watch=True}}`，表示使用默认 Watcher；第二次传入另一个。请对比事件的个数和 Watcher 被调用的次数。
  same:
    title: 重复注册同一个
    text: |
      这一次，客户端 A 通过 `{{getData|get_data}}` 和 `exists` 把默认 Watcher 注册了两次。接下来它会修改 `/p` 的数据，再删除 `/p`。
    question: /p 的变化会让 Watcher 被调用几次？
    options:
      1: 一次
      2: 两次
      4: 四次
    hints:
      - 客户端库为每个路径保存一个 Watcher 集合，而集合中没有重复的元素。
    solution: |
      一次，事件是 `NodeDataChanged`。第二次注册没有任何效果，删除时也已经没有监听了。
  twice:
    title: 一个 Watcher，两个监听
    text: |
      现在客户端 A 用同一个 Watcher 注册两种监听：一个针对 `/p` 的数据，一个针对它的子节点列表。

      客户端 B 会删除 `/p`，客户端 C 会修改它的数据并创建子节点。执行顺序由你决定。
    goal: 让客户端 A 的 Watcher 被调用两次：一次因为 /p 的数据变化，一次因为它的子节点变化。
    hints:
      - 先运行客户端 A 两次，把两个监听都注册上。
      - 这两种修改客户端 C 都会做。不要运行客户端 B。
    solution: |
      1. 运行客户端 A 两次，它注册两个监听。
      2. 运行客户端 C 一次，再处理客户端 A 的事件，即 `NodeDataChanged`。
      3. 再运行客户端 C 一次，并处理客户端 A 的事件，即 `NodeChildrenChanged`。
  deleted:
    title: 一次修改触发两个监听
    text: |
      客户端 A 仍然注册了这两个监听。这一次客户端 B 删除 `/p`，两个监听都会被触发。
    question: Watcher 会被调用几次？
    options:
      2: 两次
      1: 一次
    hints:
      - 要数的是事件，而不是监听。
    solution: |
      一次。对一个路径的一次修改只产生一个事件，而每个 Watcher 对一个事件只被调用一次。
notes:
  connected: 客户端 A 已连接。它的默认 Watcher 就是创建句柄时传入的那一个。
  default: 客户端 A 在 /p 上注册了默认 Watcher。
  one-line: 客户端 A 又注册了一个 Watcher。在服务器看来，这仍是同一个监听。
  one-event: 客户端 A 创建了 /p。即使是客户端自己做的修改，服务器也会发送一个事件。
  each-once: 客户端 A 的客户端库把这个事件交给了两个 Watcher。
  used-up: 客户端 A 删除了 /p，两个 Watcher 都没有收到通知。第一个事件已使两次注册全部失效。
  asked-twice: 客户端 A 在两次调用中指定了同一个 Watcher。
  ran-once: 客户端 A 的 Watcher 被调用了一次，没有其他待处理的事件。
  nothing-more: 客户端 A 删除了 /p，但没有收到事件。注册两次并不能多留一个监听。
  two-watches: 客户端 A 有两个相互独立的监听，尽管它们共用一个 Watcher。
  two-events: 客户端 A 收到两个事件，所以 Watcher 被调用了两次。
  both-fired: 客户端 B 删除了 /p。两个监听都已失效，服务器只发送了一个事件。
  one-delete: 客户端 A 只收到一个事件，所以 Watcher 只被调用了一次。
traces:
  two: 两个 Watcher
  same: 同一个 Watcher 注册两次
  both: 两种不同的修改
  deleted: 一次删除
labels:
  two: 两个 Watcher
  same: 同一个 Watcher
  both: 两个监听
  fan-out: 从服务器到 Watcher
  sent: 服务器发送的事件
  default: 默认 Watcher 收到的
  custom: 另行传入的 Watcher 收到的
  /p has gone: /p 已不存在
  /p has a child: /p 还有子节点
remember:
  - 对于一个路径的一次修改，服务器只向每个连接发送**一个**事件，再由客户端库分发给各个 Watcher。
  - 同一个 Watcher 对象无论注册多少次，对一个事件都只被调用一次。
  - 每个新对象都是另一个 Watcher。应当只创建一个，并重复使用。
