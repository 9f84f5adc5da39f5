title: 服务器故障时
summary: 看看客户端所连的服务器停止后会发生什么，再逐台重启整个集群。
stages:
  watch:
    title: 换一台服务器
    text: |
      客户端的连接串列出了所有服务器，它只连接其中一台。会话属于整个集群，所以换一台服务器也能继续使用。

      Java 客户端按随机顺序尝试各台服务器。为了便于观察，这里的顺序是固定的。
  leader:
    title: Leader 停止
    text: |
      客户端 A 连接的是服务器 1，它是 Follower。服务器 3 是 Leader，它即将停止。
    question: 客户端 A 会怎样？
    options:
      nothing: 毫无察觉
      blip: 连接短暂断开
      expired: 会话过期
    hints:
      - 失去 Leader 的 Follower，能确定自己的节点树是最新的吗？
    solution: |
      连接会短暂断开。选举新 Leader 期间，服务器不提供任何服务，所以**所有**客户端都会断开。随后它们重新连接，会话保持不变。
  tour:
    title: 让客户端切换两次
    text: |
      客户端 A 一开始连接服务器 1。失去连接后，它会按 1、2、3 的顺序尝试下一台。你可以停止服务器，也可以重新启动它们。
    goal: 让客户端 A 连到服务器 3，并保留最初的会话和节点 /workers/a。
    hints:
      - 先运行一次客户端 A，让它创建节点，再停止它所连的服务器。
      - 同时停掉两台就不过半了。停止第二台之前，先重新启动第一台。
    solution: |
      运行一次客户端 A。停止服务器 1，把它重新启动，再停止服务器 2。集群的滚动升级就是这样逐台进行的。
notes:
  begin: 客户端 A 将连接服务器 1，客户端 B 将连接服务器 2。服务器 3 是 Leader。
  on-all: 客户端 A 创建了一个临时节点。每台服务器都知道这个节点，也知道它所属的会话。
  settled-in: 客户端 A 在 /config 上注册了监听。这个监听只有它所连的服务器知道。
  moved: 客户端 A 与服务器 1 的连接断开了。它的客户端库换到服务器 2，在那里恢复了会话，并重新注册了监听。
  dropped: 客户端 A 的 Watcher 收到了 Disconnected。
  blip: 客户端 A 的 Watcher 收到了 SyncConnected。对于这次切换，它的代码只看得到这两个事件。
  restored: 客户端 B 修改了 /config。监听照常触发，尽管最初注册它的那台服务器已经停止。
  heard: 客户端 A 收到了变更通知。切换服务器后，它的会话、节点和监听都还在。
  election: 剩下的两台服务器选出了新的 Leader：数据最新的优先，同样新则编号大的优先。
  everyone: 客户端 A 断开后又重新连上了，尽管它所连的服务器从未停止。
  epoch: 客户端 B 在新 Leader 的任期内完成了写入。ZXID 的高位是任期（epoch），每换一次 Leader 就增加，所以 ZXID 依然只增不减。
  follower: 原来的 Leader 以 Follower 的身份回来，并补上了错过的变更。
  stays: 客户端 A 留在服务器 2 上，客户端不会自己换回去。
  arrived: 客户端 A 切换了两次，会话始终没变。
traces:
  recipe: Follower 停止
  leader: Leader 停止
  tour: 逐台重启
labels:
  told: 客户端 A 的 Watcher 收到了什么
remember:
  - 会话属于整个集群。客户端换到另一台服务器后，节点和监听都会保留。
  - "`Disconnected` 很常见，每次更换 Leader 都会发生，代码必须能应对它。服务器在此期间做了什么，见[崩溃恢复](../recovery/)一课。"
  - 如果一台服务器的数据比客户端已经见过的还旧，客户端就不会连到它上面。
