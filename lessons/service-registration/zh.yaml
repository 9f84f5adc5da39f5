title: 服务注册
summary: 服务的每个实例把自己的地址写入一个临时节点，调用方就能找到它。
stages:
  watch:
    title: 发布地址
    text: |
      服务的每个运行实例叫作**服务提供者**，调用它的一方叫作**服务消费者**。

      提供者把地址写入 `/servers` 下的临时节点，供消费者查找。这份列表就是**注册中心**。客户端 A 和 B 都是提供者。
  break:
    title: 重复注册
    text: |
      这段代码的 Watcher 每次收到 {{`SyncConnected`|`SYNC_CONNECTED`}} 都会创建一个节点。它假定这个事件只在启动时出现一次。
    goal: 让一个提供者在同一个会话中注册两次。
    hints:
      - 除了启动时，客户端还会在什么时候收到“已连接”的事件？
      - 先让客户端 A 完成注册，然后断开它的连接，再恢复连接，并处理它的事件。
    solution: |
      处理客户端 A 的事件三次，让它创建节点。断开它的连接，处理一次事件。恢复连接，再处理两次事件。

      连接断开期间，会话和第一个节点都还在，所以客户端 A 现在有两个节点。
  expired:
    title: 长时间断网
    text: |
      两个提供者都已注册。现在客户端 A 的连接要断开 32 秒，而它的会话超时时间是 30 秒。之后网络恢复正常。
    question: 最后注册中心里有谁？
    options:
      A-B: 客户端 A 和 B
      B: 只有客户端 B
      nobody: 谁都没有
    hints:
      - 客户端 A 再次连上服务器时，会收到什么事件？
    solution: |
      只有客户端 B。客户端 A 的会话已经过期，节点也被删除了。随后它收到 `Expired`，但代码忽略了这个事件，所以它再也不会注册。
  fix:
    title: 每个会话注册一次
    text: |
      请修改 {{`Registration`|`on_event`}}，让每个会话恰好创建一个自己的节点，节点数据是提供者的地址。

      重连后不要删除节点，否则消费者会以为提供者已经宕机。也不要依赖旧会话的节点，它很快就会消失。
    task: |
      请修改 {{`Registration`|`on_event`}}，让每个会话恰好创建一个自己的节点，节点数据是提供者的地址。
    goal: 即使连接断开、请求丢失、响应丢失或会话过期，每个运行中的提供者也恰好注册一次。崩溃的提供者必须从列表中消失。
    hints:
      - 只用一个标志位是不够的。遇到 `ConnectionLoss` 之后，客户端知道节点是否已经创建吗？
      - "向服务器查询。{{`zk.getEphemerals(REGISTRY)`|`event.zk.get_ephemerals(\"/servers\").paths`}} 会列出当前会话的节点，列表为空时才注册。"
      - "收到 {{`KeeperState.Expired` 时调用 `connect()`|`EXPIRED` 时调用 `connect(on_event)`}}。新句柄随后也会收到 `SyncConnected`。"
      - 如果调用因 `ConnectionLoss` 失败，直接返回即可，后面还会有事件到来。
    solution: |
      每次收到 `SyncConnected`，先用 {{`getEphemerals`|`get_ephemerals`}} 查询当前会话是否已有节点，没有才创建。收到 `Expired` 时创建新句柄。
  review-1:
    title: 复习：提供者崩溃
    text: |
      这是修正后的代码，会话超时时间为 30 秒。两个提供者都已注册，客户端 A 刚刚崩溃。
    question: 20 秒后，注册中心里有谁？
    options:
      A-B: 客户端 A 和 B
      B: 只有客户端 B
      nobody: 谁都没有
    hints:
      - 服务器怎样才能知道一个客户端崩溃了？
    solution: |
      客户端 A 和 B。连续 30 秒收不到心跳，服务器才会结束客户端 A 的会话并删除它的节点。所以消费者要做好换一个地址重试的准备。
  review-2:
    title: 复习：故障不断
    text: |
      客户端 A 运行修正后的代码，已经创建了节点。接下来它的连接短暂断开一次，之后会话过期，再之后连接又短暂断开一次。
    question: 算上第一次，客户端 A 一共调用几次 create？
    options: {1: 一次, 2: 两次, 3: 三次, 4: 四次}
    hints:
      - 客户端 A 前后一共有几个会话？
    solution: |
      两次。客户端 A 收到四次 `SyncConnected`，但它前后只有两个会话，每个会话创建一个节点。
notes:
  begin: 两个提供者正在启动。注册中心 /servers 还是空的。
  handshake: 客户端 A 连上了服务器，建立了会话。有一个事件正等着它的 Watcher 处理。
  hears: 客户端 A 的 Watcher 收到 SyncConnected，准备注册。
  registered: 客户端 A 创建了节点，数据是它的地址。这是顺序节点，所以不会重名。
  second: 客户端 B 也连上了服务器，接下来做同样的事。
  both: /servers 现在有两个子节点。消费者列出它们，就能读到两个地址。
  closed: 客户端 B 关闭了会话，服务器立即删除了它的节点。注册中心不需要人工清理。
  blip: 客户端 A 的连接断开了，但它的会话和节点都还在。
  same-session: 客户端 A 重连成功，会话没有变。它会再次收到 SyncConnected。
  twice: 客户端 A 有了两个节点。消费者随机选择地址时，它会分到双倍的调用。
  away: 客户端 A 的连接断开了，心跳无法到达服务器。
  timed-out: 客户端 A 的会话已经过期，服务器删除了它的节点。
  never-returns: 客户端 A 收到 Expired，却什么也没做。它仍在运行，但消费者再也找不到它。
  no-node: /servers 不存在，新安装的 ZooKeeper 就是这样。客户端 A 只打印了错误，没有重试。
  library: 客户端 A 收到 Expired，创建了新句柄。
  empty-session: 客户端 A 已经连上，却不在列表中。新会话一开始没有任何节点。
  short-drop: 客户端 A 只断开了 2 秒。它的节点一直都在，监听着注册中心的客户端 Boss 毫无察觉。
  needless: 客户端 A 为了重新注册，删除了自己的节点。在客户端 Boss 看来，这和崩溃完全一样。
  asks: 客户端 A 查询了当前会话的节点，结果为空，所以它准备创建一个。
  has-node: 客户端 A 重连成功。当前会话已有节点，不需要再做什么。
  starts-over: 客户端 A 的会话已经过期，所以它创建了新句柄。
  back: 客户端 A 的新会话还没有节点，所以它重新注册了一次。
  crashed: 客户端 A 崩溃了。
  still-listed: 客户端 A 崩溃已有 20 秒，却仍在列表中，因为它的会话还没有过期。
  first-node: 客户端 A 创建了它的第一个节点。
  has-node-again: 客户端 A 又一次重连成功。它的第二个会话已有节点。
traces:
  calm: 提供者上线和下线
  taught: 重复注册
  expired: 长时间断网
  no-parent: /servers 不存在
  new-handle: 只换句柄还不够
  recreate: 一次误报
  corrected: 一次重连和一次过期
  crashed: 提供者崩溃
  history: 故障不断
labels:
  new-handle: 只换句柄
  recreate: 先删后建
  once: 同一会话不重复注册
  listed: 运行中的提供者都恰好注册一次
  only-live: 列表中只留下运行中的提供者
  steady: 会话有效时节点一直保留
  duplicate: 同一个提供者的地址在注册中心里出现了两次。
  unlisted: 有一个提供者正在运行，但 /servers 下没有任何节点的数据是它的地址。
  ghost: /servers 下一直留着一个节点，它的数据不是任何运行中的提供者的地址。
  flicker: 提供者的会话本可以继续，它的节点却被删除了。消费者会以为它已经宕机。
  registry: 注册中心
  missing: 未注册
  "A is dead: failing over": A 已宕机，开始故障转移
remember:
  - 每次重连后都会收到 `SyncConnected`。应当每个**会话**注册一次，而不是每次连接注册一次。
  - 收到 `Expired` 后，要创建新句柄并重新注册。
  - 重连后不要动自己的节点。删除它等于告诉消费者你已经宕机。
  - 崩溃的提供者会一直留在列表中，直到它的会话过期。
practice: |
  在两个窗口中分别打开 `bin/zkCli.sh`。窗口 1 扮演提供者，窗口 2 扮演消费者。

  ```zkcli
  1> create /servers
  Created /servers
  1> create -e -s /servers/shop- host-a:8888
  Created /servers/shop-0000000000
  2> ls -w /servers
  [shop-0000000000]
  2> get /servers/shop-0000000000
  host-a:8888
  1> quit
  ...
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeChildrenChanged path:/servers
  2> ls /servers
  []
  ```

  `-e` 表示临时节点，`-s` 表示顺序节点。`ls -w` 在子节点列表上注册监听，所以提供者退出时，消费者会收到通知。

  实际项目中不必自己编写这些代码。`org.apache.curator:curator-x-discovery` 这个库可以注册提供者，并为消费者维护地址列表。
