title: 服务发现
summary: 消费者自己保存一份提供者列表。你将分四步，让这份列表始终与注册中心一致。
stages:
  watch:
    title: 提供者列表
    text: |
      客户端 A 和 B 是提供者。客户端 C 是消费者，它把提供者的地址缓存在一个列表中。

      连接成功后，客户端 C 先加载列表，再注册持久监听，每收到一个事件就重新加载。持久监听用 `addWatch` 注册，触发后不会失效。
  break:
    title: 漏掉一个提供者
    text: |
      客户端 C 先加载列表，之后才注册监听。这些都在它的事件线程中完成。这里不需要制造任何故障。
    goal: 让客户端 C 开始监听时，列表中缺少一个提供者，而且不会有事件来通知它。
    hints:
      - 如果提供者在监听注册之前上线，客户端 C 会收到什么通知？
      - 让客户端 C 加载完列表，停在 `addWatch` 之前，然后让一个提供者注册。
    solution: |
      运行客户端 A。点四次客户端 C 的“处理”，完成列表的加载。运行客户端 B 两次。再点一次客户端 C 的“处理”，注册监听。

      客户端 B 既不在列表里，也不在任何事件里。
  vanished:
    title: 提供者下线
    text: |
      客户端 C 已经列出了提供者，正准备读取客户端 A 的地址，而客户端 A 刚刚关闭了会话。稍后客户端 B 会来注册。
    question: 客户端 C 最终缓存了哪些地址？
    options:
      b: 只有客户端 B 的地址
      a-b: 两个地址都有
      no-list: 根本没有列表
    hints:
      - 这次读取会因 `NoNode` 失败。后面的哪个调用就执行不到了？
    solution: |
      根本没有列表。`NoNode` 使整个流程在注册监听之前中断，所以客户端 C 永远不会得知客户端 B 上线。
  fix:
    title: 第 1 步：不漏掉提供者
    text: |
      这两个问题的原因相同：客户端 C 加载列表时还没有监听。请修改 {{`process`|`on_event`}}。

      {{每次得到新列表，都要交给 `Consumer.use`。|列表要保存在 `state.servers` 中。}}暂时不考虑地址变化和连接断开。
    task: |
      {{每次得到新列表，都要交给 `Consumer.use`。|列表要保存在 `state.servers` 中。}}暂时不考虑地址变化和连接断开。
    goal: 无论提供者何时上线或下线，最终的列表都恰好包含已注册的提供者。
    hints:
      - 如果先注册监听，加载过程中发生变化会怎样？
      - 先调用 {{`addWatch`|`add_watch`}}，再调用 `reload`。
    solution: |
      先注册监听，再加载。这样，加载时漏掉的变化、导致加载失败的变化，都会引发下一次加载。修正后的代码还会跳过已消失的子节点，使本次加载不致作废。
  moved:
    title: 地址变化
    text: |
      现在客户端 C 先以 `PERSISTENT` 模式监听 `/servers`，并且已经知道两个提供者。客户端 B 即将修改自己节点的数据，把端口从 8888 改为 9999。
    question: 此后在客户端 C 的列表中，客户端 B 的端口是多少？
    options:
      "8888": 端口 8888
      "9999": 端口 9999
      missing: 没有记录
    hints:
      - 子节点列表发生变化了吗？
    solution: |
      端口 8888。这个监听只覆盖 `/servers` 本身和它的子节点列表，不包括子节点的数据。
  fix-moved:
    title: 第 2 步：跟踪地址
    text: |
      子节点的数据变化时，客户端 C 也必须收到通知。请修改它注册监听的方式。
    goal: 无论提供者何时上线、变更地址或下线，最终的列表中都是各提供者当前的地址。
    hints:
      - 哪一种监听能覆盖一个节点及其下的所有节点？
      - 使用 `PERSISTENT_RECURSIVE` 模式。
    solution: |
      以 `PERSISTENT_RECURSIVE` 模式注册监听，它会报告每个子节点的创建、修改和删除。读取每个子节点时顺便注册一次性监听也可以。
  pile-up:
    title: 重连之后
    text: |
      客户端 C 的连接短暂断开后恢复，会话没有变。处理 `SyncConnected` 的代码又执行了一遍。现在客户端 A 来注册。
    question: 对于这一次变化，客户端 C 会重新加载几次？
    options: {0: 不加载, 1: 一次, 2: 两次}
    hints:
      - 代码每次传入的 Watcher 是什么？是同一个对象吗？
    solution: |
      两次。每次 `SyncConnected` 都会添加一个新的 lambda 作为 Watcher，而旧的仍然保留。每重连一次，以后的每次变化就多加载一遍。
  fix-reconnect:
    title: 第 3 步：只用一个 Watcher
    text: |
      不要让 Watcher 越积越多。同一个 Watcher 对象无论添加多少次，句柄都只保留一份。

      每次重连后仍然要重新加载，因为持久监听不会补报连接断开期间的变化。
    goal: 连接短暂断开后列表仍然正确，并且每次变化只调用一次 Watcher。
    hints:
      - 客户端 C 已经有一个现成的 Watcher 对象，是哪一个？
      - 把 {{`this`|`on_event`}} 作为 Watcher 传入。节点事件的状态也是 `SyncConnected`，所以同样会引发重新加载。
    solution: |
      把 {{`this`|`on_event`}} 传给 {{`addWatch`|`add_watch`}}，并在每个状态为 `SyncConnected` 的事件到来时重新加载。只有事件类型为 `None`，即刚建立连接时，才需要注册监听。
  offline:
    title: 会话过期
    text: |
      客户端 C 已经知道客户端 A 的地址。现在它的会话过期了，但进程仍在运行，网络也正常。随后客户端 B 来注册。
    question: 客户端 C 最终缓存了哪些地址？
    options:
      a-b: 两个地址都有
      empty: 一个空列表
      a: 只有客户端 A 的地址
    hints:
      - 收到 `Expired` 之后，句柄还会重连吗？
    solution: |
      只有客户端 A 的地址。句柄已经永久关闭，监听也不复存在，所以列表再也不会更新。
  fix-expiry:
    title: 第 4 步：重建会话
    text: |
      收到 `Expired` 之后，客户端 C 需要新的句柄、新的监听和新的列表。请修改 {{`process`|`on_event`}}。
    goal: 即使连接长时间断开或会话过期，列表最终也保持正确。
    hints:
      - 新句柄连接成功时，现有的代码会做什么？
      - "收到 {{`KeeperState.Expired` 时调用 `connect()`|`EXPIRED` 时调用 `connect(on_event)`}}。"
    solution: |
      收到 `Expired` 时创建新句柄。新句柄会收到 `SyncConnected`，现有的代码随即注册监听并重新加载。
notes:
  begin: 注册中心是空的，客户端 C 还没有列表。
  provider: 客户端 A 注册了自己的地址。
  connected: 客户端 C 已连接。它的 Watcher 收到 SyncConnected，开始加载。
  names: 客户端 C 列出了 /servers 的子节点。这只能得到名字，还要逐个读取。
  loaded: 客户端 C 读到了地址，列表加载完成。
  watching: 客户端 C 注册了持久监听。/servers 每增加或减少一个子节点，它都会触发。
  joined: 客户端 B 完成了注册。客户端 C 的列表已经过时，但有一个事件正等着它处理。
  reloaded: 事件没有说明是哪个子节点变了，所以客户端 C 全部重新加载了一遍。
  closes: 客户端 A 关闭了会话，它的节点随之消失。
  left: 客户端 C 从列表中去掉了客户端 A。在这次运行中，列表跟上了每一次变化。
  gap: 客户端 C 加载了列表，但还没有开始监听。
  unseen: 客户端 B 完成注册并更换了端口，此时没有客户端在监听。
  too-late: 客户端 C 注册了监听，但监听只报告此后的变化。它的列表中缺少客户端 B。
  listed-gone: 客户端 A 下线了，而客户端 C 已经在列表中看到了它的名字。
  skipped: 客户端 C 的读取因 NoNode 失败。代码打印了错误，没有注册监听。
  blind: 客户端 B 完成了注册。客户端 C 没有监听，所以收不到通知。
  watch-first: 客户端 C 在加载之前先注册了监听。
  heard: 客户端 B 恰好在加载之后注册，这一次客户端 C 收到了通知。
  both-known: 客户端 C 得到了两个地址。
  moved: 客户端 B 改用了端口 9999。没有任何事件发出，客户端 C 会继续调用端口 8888。
  data-heard: 客户端 B 修改了地址。持久递归监听也会报告子节点的数据变化。
  agree: 客户端 C 重新加载，得到了新地址。
  back-again: 客户端 C 已经重连，并处理完了所有事件。
  one-change: 客户端 A 完成了注册。这是一次变化。
  once: 客户端 C 的第一个 Watcher 重新加载了列表。
  again: 客户端 C 的第二个 Watcher 又把同样的列表加载了一遍。
  missed: 客户端 B 在客户端 C 断开期间完成了注册。持久监听不会补报这次变化。
  caught-up: 客户端 C 在重连后重新加载，得知了客户端 B。它仍然只有一个 Watcher。
  before-expiry: 客户端 C 正在监听，它的列表是正确的。
  dead-handle: 客户端 C 收到 Expired，却什么也没做。它的监听已随会话一起消失。
  frozen: 客户端 B 完成了注册，但客户端 C 会一直使用旧列表。
  new-handle: 客户端 C 收到 Expired，创建了新句柄。
  agree-again: 客户端 C 重新注册监听并加载，列表恢复正确。
traces:
  calm: 提供者上线和下线
  taught: 漏掉一个提供者
  vanished: 提供者在加载期间下线
  watch-first: 没有漏掉提供者
  moving: 地址变化
  recursive: 跟上了新地址
  pile-up: 重连之后
  same-watcher: 重连后补上变化
  expired: 会话过期
  corrected: 过期后重新开始
labels:
  watch-first: 第 1 步之后
  moving: 第 2 步之前
  recursive: 第 2 步之后
  same-watcher: 第 3 步之后
  one-watcher: 每次变化只调用一次 Watcher
  complete: 客户端 C 最终得到正确的提供者
  current: 客户端 C 最终没有旧地址
  untouched: 不改动提供者的节点
  no-list: 客户端 C 最终没有得到任何列表。
  wrong-hosts: 客户端 C 的列表与已注册的提供者不一致。
  old-port: 客户端 C 保留着一个提供者已不再使用的地址。
  tampered: 提供者的节点被别人修改或删除了。
  piled-up: 客户端 C 的 Watcher 被调用的次数多于注册中心变化的次数。
  own-list: 客户端 C 的列表
  true-list: 注册中心里的地址
  empty: 空
  "null": 没有列表
remember:
  - "**先**注册监听，再加载。每次重连后都要重新加载。"
  - 子节点可能在 `getChildren` 和 `getData` 之间消失。跳过它，继续加载即可。
  - 父节点上的监听不包括子节点的数据，除非它是持久递归监听。
  - 只使用一个 Watcher 对象。收到 `Expired` 后，用新句柄重新开始。
