title: 丢失的响应
summary: ConnectionLoss 不代表调用失败。盲目重试，可能把自己锁在门外。
stages:
  watch:
    title: 重试一下就行？
    text: |
      连接断开时，正在进行的调用会以 `ConnectionLoss` 结束。会话通常还活着，所以这把顺序节点锁的做法是直接重试。

      这次运行中，A 的 `create` 在去服务端的路上丢了，重试没有任何坏处。
  break:
    title: 还有回来的那半程
    text: |
      调用也可能在**返回**的路上丢失，而客户端看到的错误一模一样。

      每个客户端的菜单里都有**丢请求**和**丢响应**。
    goal: 不让任何客户端崩溃，却让它们永远等下去。
    hints:
      - 这里哪个调用执行两次会出问题？
      - 在 A 的第一步之前对它选择“丢响应”，再把两个客户端都执行到走不动为止。
    solution: |
      A 的第一次创建其实成功了，只是它不知道。重试又建了一个节点，于是 A 排在了自己的第一个节点后面。
  fix:
    title: 给节点签上名
    text: |
      遇到 `ConnectionLoss` 后，A 必须弄清节点到底建成没有。可节点的编号是 ZooKeeper 定的，而它就在那条丢失的响应里。
    goal: 无论丢的是哪个请求或响应，两个客户端都能得到服务，且不遗留节点。
    hints:
      - 名字的其余部分由 A 决定。`unique_id()` 会给出一个别人不会用到的字符串。
      - 创建的结果不明时，先在 `line_up(zk)` 里找自己的 ID，找不到再重新创建。
    solution: |
      在名字里放一个唯一 ID，重试之前先找一找。找之前要先 sync，因为客户端可能已经换到了一个还没应用这次创建的成员上。
notes:
  lost-request: 节点树没有变化。你看得见，A 却看不见。
  retried: A 用原来的会话重新连上，这次重试建出了它唯一的节点。
  fine: 两个客户端都得到了服务，重试看起来没问题。
  lost-reply: 节点已经建好了。A 只看到 ConnectionLoss，不知道节点叫什么。
  twice: 现在 A 有两个节点，却以为自己只有一个。
  own: A 在等自己的节点，而这个节点要等 A 的会话结束才会消失。
  stuck: 会话一切正常，所以永远不会有超时来解围。
  named: 响应又丢了，但这次名字里带着 A 自己选的 ID。
  found: A 在列表里找到了自己的 ID，不再重复创建。
traces:
  request: 请求丢了
  taught: 响应丢了
  corrected: 响应丢了，A 先去找
labels:
  served: 每个存活的客户端都得到服务
  empty: 没有遗留节点
  unserved: 有客户端始终没拿到锁就结束了。
  left-behind: 所有客户端都结束了，队列里却还留着节点。
  order id: 领订单号
remember:
  - "`ConnectionLoss` 的意思是**结果未知**：调用可能执行了，也可能没有。"
  - 读操作可以放心重试，创建顺序节点却不行。
  - 在名字里放一个唯一 ID，再按它查找。Curator 把这种做法叫作 `withProtection()`。
java:
  - zk.create("/locks/" + UUID.randomUUID() + "-", null, acl, CreateMode.EPHEMERAL_SEQUENTIAL)
  - catch (KeeperException.ConnectionLossException e)
