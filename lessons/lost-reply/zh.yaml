title: 丢失的响应
summary: 连接丢失会给顺序节点锁带来什么问题，客户端又如何找回自己的节点。
stages:
  watch:
    title: 重试就行了吗？
    text: |
      连接断开时，正在进行的调用以 `ConnectionLoss` 结束。会话通常还在，所以这段顺序节点锁的代码会直接重试。

      这次运行中，客户端 A 的 `create` 请求在发往服务器的途中丢失。
  break:
    title: 让响应丢失
    text: |
      请求也可能已经到达服务器，丢失的是响应。客户端得到的同样是 `ConnectionLoss`，无法区分这两种情况。
    goal: 让一个客户端等待它自己创建的节点。
    hints:
      - 这段代码中，哪个调用被服务器执行两次会出问题？
      - 让客户端 A 第一次调用的响应丢失，再运行客户端 A，直到它开始等待。
    solution: |
      让客户端 A 的下一个响应丢失，再运行客户端 A 四次。接着运行客户端 B 三次，可以看到它也被堵住了。

      第一次 `create` 其实成功了，但客户端 A 并不知道。重试又创建了一个节点，排在第一个节点后面。
  fix:
    title: 认出自己的节点
    text: |
      得到 `ConnectionLoss` 后，客户端必须弄清节点是否已经创建。可是序号由 ZooKeeper 分配，而这个序号恰恰在丢失的响应里。

      请修改 `join`。
    goal: 两个客户端轮流获取锁，且不遗留节点。即使请求或响应丢失两次，或者有一个客户端崩溃，也是如此。
    hints:
      - 序号由 ZooKeeper 决定，名字的其余部分由谁决定？
      - 在名字中加入 {{`UUID.randomUUID()`|`unique_id()`}}。这个 ID 只在循环之前生成一次。
      - 得到 `ConnectionLoss` 后，在 {{`lineUp()`|`line_up(zk)`}} 中查找这个 ID，找不到才重新创建。
    solution: |
      在节点名中加入唯一 ID。每次得到 `ConnectionLoss`，都读取队列并查找这个 ID：找到了，那就是自己的节点；找不到，再重新创建。
notes:
  begin: 客户端 A 和客户端 B 各需要获取一次锁。/locks 下的队列是空的。
  will-lose: 客户端 A 的下一个请求将会丢失。
  lost-request: 客户端 A 得到 ConnectionLoss。你能看到节点没有创建，客户端 A 却看不到。
  retried: 客户端 A 用原来的会话重连成功，重试后创建了节点，没有重复。
  holds: 客户端 A 排在队首，因此持有锁。
  waits: 客户端 B 排入队列，监听客户端 A 的节点。
  released: 客户端 A 执行完毕，删除了自己的节点。
  second: 客户端 B 重新读取了队列，现在由它持有锁。
  fine: 两个客户端都获取过锁，队列也空了。这次运行中，重试没有造成问题。
  lost-reply: 客户端 A 得到 ConnectionLoss。节点已经创建，但它不知道节点的名字。
  twice: 客户端 A 现在有两个节点，却以为只有一个。
  own: 客户端 A 在等待自己的第一个节点，而这个节点要到会话结束才会消失。
  stuck: 客户端 B 也在等待。客户端 A 的会话一切正常，所以不会有超时来清理队列。
  named: 响应又丢失了。这次节点名中带有客户端 A 自己生成的 ID。
  found: 客户端 A 在列表中找到了自己的 ID，因此不再创建第二个节点。
traces:
  request: 请求丢失
  taught: 响应丢失
  corrected: 客户端找回自己的节点
labels:
  served: 每个运行中的客户端都获取到锁
  empty: 没有遗留节点
  unserved: 有客户端仍在运行，却始终没有获取到锁。
  no-session: 有客户端的会话结束了，而服务的其他部分还要使用这个会话。
  left-behind: 已经没有客户端在执行业务，队列里却还留着节点。
  order id: 领订单号
remember:
  - "`ConnectionLoss` 表示**结果未知**：调用可能已经执行，也可能没有。"
  - 读操作可以放心重试，创建顺序节点则不行。要在名字中加入唯一 ID，重试之前先查找。Curator 库把这种做法叫作 `withProtection()`。
  - 有多台服务器时，客户端重连到的那一台可能还没有应用这次 `create`。查找之前要先调用 `sync`。
