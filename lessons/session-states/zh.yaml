title: 客户端知道什么
summary: 从客户端的角度看连接中断：它会收到哪些事件，一次失败的调用又意味着什么。
stages:
  watch:
    title: 断开与重连
    text: |
      你能看到全局，客户端却不能。它对连接的全部了解，都来自每个事件里的**状态**。

      客户端 A 的 Watcher 会把这些状态打印出来。它的会话超时时间是 4 秒，而网络即将中断 2 秒。
  guess:
    title: 断开 12 秒
    text: |
      客户端 A 的连接再次断开，而且一直没有恢复。12 秒过去了，这是它会话超时时间的三倍。客户端 A 使用的是 3.8 版的 ZooKeeper Java 客户端库。
    question: 客户端 A 最后收到的状态是什么？
    options:
      Expired: Expired
      Disconnected: Disconnected
      Closed: Closed
    hints:
      - 会话过期是由谁决定的？这个消息要怎样才能传到客户端？
    solution: |
      仍然是 `Disconnected`。会话是由服务器结束的，可它没法通知一个连不上的客户端。

      从 3.9.3 版起，客户端库失联达到超时时间的 4/3 时，也会自行判定会话过期。即便如此，其他客户端仍可能比它先知道。
  expire:
    title: 得知会话过期
    text: |
      会话过期对应的状态叫作 `Expired`。请找出客户端要在什么情况下才会收到它。
    goal: 让客户端 A 收到 Expired 状态。
    hints:
      - 先运行一次客户端 A，让它建立会话。然后断开它的连接，让时间流逝，直到会话结束。
      - 消息得由服务器告诉它，所以客户端 A 的网络必须恢复。
    solution: |
      运行一次客户端 A，断开它的连接，让时间过去 6 秒，再恢复连接。客户端重连得太晚时，服务器的回答就是 `Expired`。
  tour:
    title: 建立新会话
    text: |
      收到 `Disconnected` 后，客户端库会自动重连；收到 `Expired` 后则不会，这个句柄从此作废。

      这时你的代码必须创建新的句柄，并重新创建临时节点、重新注册监听。
  request:
    title: 请求丢失
    text: |
      连接也可能在一次调用的中途断开。这时调用以 `ConnectionLoss` 错误结束，客户端库不会自动重发。

      在这次运行中，请求在发往服务器的途中丢失了。
  reply:
    title: 响应丢失
    text: |
      客户端 A 发起同样的调用。这一次请求到达了，服务器也创建了 `/order`。紧接着连接断开，而响应还在返回的途中。
    question: 客户端 A 的调用会以什么结果结束？
    options:
      OK: 成功
      NodeExists: NodeExists
      ConnectionLoss: ConnectionLoss
    hints:
      - 在这次和上一次运行中，客户端 A 自己看到的有什么不同吗？
    solution: |
      和刚才完全一样，是 `ConnectionLoss`。所以这个错误的含义是“结果未知”，而不是“失败”。读操作可以放心**重试**；重试写操作之前，要先弄清第一次是否已经生效。
  review-1:
    title: 复习：崩溃之后
    text: |
      本章最后有三道复习题。客户端 A 拥有临时节点 `/a`，会话超时时间是 4 秒。它刚刚崩溃了。
    question: 2 秒之后，/a 还在吗？
    options:
      there: 还在
      gone: 已经消失
    hints:
      - 服务器能分清崩溃和短暂的断网吗？
    solution: |
      还在。客户端有可能重连，所以服务器会等满整个超时时间。
  review-2:
    title: 复习：快速重启
    text: |
      客户端 A 创建了临时节点 `/a` 后崩溃，1 秒后被重启。它的会话超时时间是 4 秒。它的代码从头运行，尝试创建 `/a`。
    question: 这次调用会以什么结果结束？
    options:
      OK: 成功
      NodeExists: NodeExists
      SessionExpired: SessionExpired
    hints:
      - 重启后的客户端用的是新会话。旧会话现在怎么样了？
    solution: |
      结果是 `NodeExists`。节点属于旧会话，而旧会话还没有过期。等它过期时，即使客户端 A 正在运行，节点也会消失。
  review-3:
    title: 复习：旧句柄
    text: |
      客户端 A 断网 12 秒，而它的会话超时时间是 10 秒。现在网络已经恢复，它用原来的句柄发起一次调用。
    question: 这次调用会以什么结果结束？
    options:
      SessionExpired: SessionExpired
      ConnectionLoss: ConnectionLoss
      OK: 成功
    hints:
      - 客户端库会自动建立新会话吗？
    solution: |
      结果是 `SessionExpired`，此后这个句柄上的所有调用都是如此。只有新的句柄才能得到新的会话。
notes:
  begin: 客户端 A 将创建一个临时节点，客户端 B 会监听它。
  connected: 客户端 A 收到了 SyncConnected，表示连接和会话都已建立。
  announced: 客户端 A 创建了临时节点 /a。
  watching: 客户端 B 在 /a 上注册了监听，节点消失时它会收到通知。
  cut: 客户端 A 的连接断开了，但它的会话和节点都还在。
  disconnected: 客户端 A 收到了 Disconnected。从这一刻起，它无法知道自己的会话是否还有效。
  in-time: 客户端 A 的客户端库一直在尝试重连。4 秒的超时时间已经过去了 2 秒。
  same-session: 客户端 A 再次收到 SyncConnected，会话还是原来那个。客户端 B 什么也没有察觉。
  cut-again: 客户端 A 的连接断开了，而且不会恢复。
  server-decides: 客户端 A 的会话过期了，节点也消失了。客户端 B 收到了通知，客户端 A 却什么也没收到。
  still-disconnected: 客户端 A 还在尝试重连，而那个会话早已不存在了。
  ended: 客户端 A 的会话已在服务器上过期，节点也消失了。客户端 A 还不知道。
  expired: 客户端 A 连上了服务器，但旧会话被拒绝了。直到这时它才收到 Expired。
  one-round: 客户端 A 的代码是一个循环，每个会话执行一轮。
  first-node: 客户端 A 创建了 /a。它的主线程开始等待，直到会话过期。
  outage: 客户端 A 断网了。会话也许还能保住，所以它的 Watcher 不理会 Disconnected。
  heard: 客户端 A 的 Watcher 看到 Expired，于是放行主线程。
  new-handle: 客户端 A 进入下一轮循环，创建了新的句柄。
  second-node: 客户端 A 有了新会话。新会话没有任何节点，所以它重新创建了 /a。
  about-to-create: 客户端 A 已经连上，正准备创建 /order。
  request-lost: 客户端 A 得到了 ConnectionLoss。你能看到节点没有被创建，但客户端 A 看不到。
  not-made: 客户端 A 重连后询问 /order 是否存在。它不存在，所以可以放心地再试一次。
  reply-lost: 客户端 A 又得到了 ConnectionLoss，可这一次 /order 已经创建了。
  made: 客户端 A 询问后发现 /order 已经存在。不问就无从知道。
  crash: 客户端 A 崩溃了。接下来时间将过去 2 秒。
  lingers: /a 还在，因为它所属的会话还没有过期。
  running-again: 客户端 A 重新运行起来，正准备创建 /a。
  old-node: 客户端 A 被拒绝了，它旧会话的节点还在。
  healed: 客户端 A 的网络恢复了，它正准备发起调用。
  finished: 客户端 A 的调用还没发出，就以 SessionExpired 失败了。
  frozen: 客户端 A 停顿了，就像遇到了一次很长的 GC。它的连接还开着。
  gave-up: 客户端 A 没收到消息的时间超过了超时时间的 2/3。它断开连接并重新连接，刚好赶上。
  round-trip: 客户端 A 从 Disconnected 回到了 SyncConnected。这种情况可以反复发生。
  dead-end: 客户端 A 从 Disconnected 变成了 Expired，这个句柄再也无法恢复。
  any-password: 客户端 B 用名为 digest 的方式凭密码登录。任何密码都会被接受。
  auth-failed: 客户端 B 指定了一种不存在的登录方式，于是收到 AuthFailed，这个句柄也作废了。
  closed: 客户端 C 关闭了自己的句柄，收到了 Closed。
  after-close: 客户端 C 在已关闭的句柄上调用，得到了 SessionExpired，尽管并没有发生超时。
  read-only: 客户端 R 连上了三台服务器中唯一还在运行的那台，它只提供读服务。
  no-writes: 客户端 R 可以读，但数据可能已经过时；它不能写。
  majority: 三台服务器中已有两台在运行，客户端 A 恢复了会话，客户端 R 也得到了正常的会话。
  nobody-counts: 客户端 A 没有心跳的时间已达超时时间的三倍，但这期间没有服务器在计时。
  intact: 客户端 A 的会话和节点都还在。长时间连不上，并不能证明会话已经过期。
traces:
  blip: 断开与重连
  outage: 断开 12 秒
  expired: 得知会话过期
  renew: 建立新会话
  lost-request: 请求丢失
  unknown: 响应丢失
  crashed: 崩溃之后
  restarted: 快速重启
  old-handle: 旧句柄
  pause: 客户端停顿
  tour: 五种状态
  read-only: 只读的服务器（仅限模拟器）
  servers-down: 服务器全部停机（仅限模拟器）
labels:
  outage: 断网
  renew: 新会话
  unknown: 调用丢失
  tour: 所有状态
  read-only: 三台服务器
  two-views: 从两边看客户端 A 的会话
  told: 客户端 A 收到的
  server: 服务器上
  open: 有效
  ended: 已结束
  none yet: 还没有
  states: 本次运行中出现的状态
  who: 谁收到了
  then: 之后的状态
  needs an ensemble: 需要多台服务器
  not simulated: SASL，未模拟
remember:
  - "`Disconnected` 表示客户端不知道会话是否还有效。它还没收到任何通知，临时节点就可能已经消失。"
  - "`Expired` 是不可恢复的。必须创建新的句柄，并重新创建节点、注册监听。"
  - "`ConnectionLoss` 表示调用**可能生效了，也可能没有**。重复写操作之前，要先弄清楚。"
practice: |
  在两个窗口中分别打开 `bin/zkCli.sh`。`1>` 后面的命令在第一个窗口输入，`2>` 后面的在第二个窗口输入。`-e` 表示创建临时节点。

  ```zkcli
  1> create -e /a
  Created /a
  2> ls /
  [a, zookeeper]
  1> quit
  ...
  2> ls /
  [zookeeper]
  ```

  接着用 `bin/zkCli.sh -timeout 10000` 重新打开第一个命令行，创建节点，再用 `kill -9` 结束这个进程。在会话过期之前（最多十秒左右），第二个窗口仍然能列出 `a`。

  服务器允许的超时时间是 `tickTime` 的 2 到 20 倍。要修改这个范围，可以在 `conf/zoo.cfg` 中设置 `minSessionTimeout` 和 `maxSessionTimeout`，单位是毫秒。
