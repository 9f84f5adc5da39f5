title: 服务发现
summary: 维护一份提供者列表，再找出它会在哪些情况下失真。
stages:
  watch:
    title: 我可以调用谁？
    text: |
      A 和 B 是提供者，C 是消费者。C 不想每次调用前都去问 ZooKeeper，所以自己保存了一份地址列表。

      连上之后，C 先加载列表，再给 `/servers` 添加持久 watch，由 Watcher 负责重新加载。

      提供者上线、下线时，对比一下 C 的列表和真实的列表。
  break:
    title: 从消费者眼皮底下溜过去
    text: |
      C 是先加载、后监听，而加载本身也要好几次调用。

      提供者用**单步**执行，C 用**事件**执行。不需要任何故障。
    goal: 让所有客户端都执行完，而 C 的列表里少了一个提供者。
    hints:
      - 如果提供者在 C 设好 watch 之前注册，C 会收到什么？
      - 先单步执行 A，再点三次 C 的**事件**，让它加载完。把 B 执行完，然后才让 C 继续。
    solution: |
      B 在 C 列出之后、监听之前注册。列表里没有它，事件里也没有它。除非再有别的提供者上线或下线，否则 C 不会知道它。
  fix:
    title: 先监听，再加载
    text: |
      还有四个漏洞：加载途中有提供者下线、地址改变、重连，以及会话过期。它们在**可观看的运行**里都有演示。

      请修改 `on_event` 和 `reload`。
    goal: 无论步骤如何交错、即使有一个会话过期，state.servers 最终都与真实的列表一致。
    hints:
      - 先 `add_watch`，再 `reload`。模式用 `PERSISTENT_RECURSIVE`，它还能听到子节点的数据变化。
      - 在 `reload` 里，读子节点得到 `NoNode` 只说明它下线了，跳过就行。
      - 直接把 `on_event` 当作 Watcher 传入，这样就始终只有一个。收到 `EXPIRED` 就调用 `connect(on_event)`。
    solution: |
      每次连上，都先用同一个 Watcher 添加递归 watch，再加载。收到节点事件也重新加载，并跳过已经消失的子节点。收到 `Expired` 就新建句柄，从头再来。
notes:
  provider: A 已经注册，C 还没有列表。
  loaded: 列出子节点只能得到名字，C 还得逐个读取，才拿到地址。
  watching: 这个 watch 一直有效，/servers 的子节点一有增减就会触发。
  joined: B 注册了。C 的列表暂时落后，不过事件已经在路上。
  reloaded: 事件没说具体变了什么，所以 C 全部重新加载了一遍。
  left: C 去掉了 A。上线和下线它都跟上了，那么这段代码就是对的吗？
  gap: C 加载完了列表，但还没开始监听。
  unseen: B 注册了，还换了端口，而这时没有人在监听。
  too-late: watch 设好了，可 B 的注册已经是过去的事。C 不会去调用它。
  listed-gone: C 拿到了 A 的节点名，还没来得及读地址，A 就下线了。
  skipped: 一个 NoNode 让整个过程中止了。C 既没有列表，也没执行到 addWatch。
  blind: 没有 watch，谁上线 C 都不知道，除非碰巧重连一次。
  failed-reload: 同样是 NoNode，但这次 watch 已经设好了。
  healed: A 下线本身也会产生事件，随之而来的那次加载把列表改对了。
  moved: B 换了地址。这个 watch 不管子节点的数据，所以 C 还在调用旧端口。
  second-watcher: 重连之后，C 又把一个新函数注册成了 Watcher，而旧的还在。
  once: 一次变化，C 重新加载了一遍。
  again: 然后又加载了一遍。每重连一次，以后的每次变化就多加载一遍。
  dead-handle: C 的会话过期了，watch 也随之失效，而 C 没有新建句柄。
  frozen: C 会永远守着这份列表。
  watch-first: 先设 watch。加载时漏掉的变化，都会以事件的形式到来。
  heard: B 还是在加载之后注册，但这一次 C 得到了通知。
  data-heard: 递归 watch 也听得到子节点的数据变化。
  agree: 两份列表一致了。
  missed: B 在 C 断网期间注册了。持久 watch 不会补发这个变化。
  caught-up: 所以 C 每次重连都重新加载。Watcher 还是同一个函数，因此始终只有一个。
traces:
  calm: 提供者上线和下线
  taught: 漏掉一个提供者
  vanished: 首次加载时有人下线
  self-heal: 之后加载时有人下线
  moved: 地址变了
  pile-up: Watcher 越积越多
  expired: 列表不再更新
  corrected: 每次变化都跟得上
  reconnect: 断网之后恢复如初
labels:
  complete: C 最终的提供者名单正确
  current: C 最终没有过时的地址
  providers: 提供者完成各自的操作
  one-watcher: 一次变化只执行一次 Watcher
  no-list: C 的 state.servers 里没有列表。
  wrong-hosts: C 的列表与已注册的提供者不一致。
  old-port: C 手里有一个提供者已经不用的地址。
  idle-provider: A 和 B 都必须注册，B 随后还要换到 9999 端口。
  piled-up: C 的 Watcher 执行的次数，比注册中心变化的次数还多。
  own-list: C 的列表
  true-list: 真实的列表
  empty: 空
  "null": 没有列表
remember:
  - "**先**设 watch，再加载。每次重连后都重新加载。"
  - 子节点可能在 `getChildren` 和 `getData` 之间消失。跳过它，继续就好。
  - 父节点上的 watch 听不到子节点的数据变化，除非它是递归的。
  - 始终使用同一个 Watcher 对象。收到 `Expired` 后，新建句柄从头再来。
java:
  - zk.addWatch("/servers", watcher, AddWatchMode.PERSISTENT_RECURSIVE)
  - zk.getChildren("/servers", false)
  - zk.getData("/servers/" + name, false, null)
  - catch (KeeperException.NoNodeException e)
