title: 重启太快
summary: 提供者重启后发现自己的节点已经存在。这算注册成功了吗？
stages:
  watch:
    title: 很久之后才重启
    text: |
      客户端 P 是提供者，它创建一个以自己的地址命名的临时节点，并把 `NodeExists` 当作“已经注册过”。客户端 C 是消费者，保存着这些节点名的列表。

      在这次运行中，客户端 P 崩溃，很久之后才重启。
  break:
    title: 立即重启
    text: |
      生产环境不会等这么久。守护进程会在一秒之内重启崩溃的进程，新进程会建立一个新会话。
    goal: 重启客户端 P，让它尝试注册，最终却处于运行中而没有节点的状态。
    hints:
      - 客户端崩溃后，它的节点还会保留多久？
      - 先让客户端 P 注册。让它崩溃，立即重启并运行它，然后让时间过去。
    solution: |
      运行客户端 P。让它崩溃，重启它，再运行一次。然后让时间过去 12 秒。

      新进程看到的是旧会话的节点，所以没有创建自己的节点。旧会话一过期，那个节点就被删除了。
  fix:
    title: 节点是谁的？
    text: |
      `NodeExists` 只说明名字已被占用，并没有说是被哪个会话占用。请修改 {{`register`|`provider`}}，让当前会话拥有自己的节点。

      不要改名，消费者要从节点名读取地址。也不要删除其他会话的节点，那个进程可能还在处理请求。
    goal: 即使重启两次，无论旧会话持续多久，运行中的提供者最终都在列表中，崩溃的提供者则不在。
    hints:
      - 当前会话要创建这个节点，必须先发生什么？
      - "遇到 `NodeExists` 后，用 `exists` 注册监听。如果节点还在，就在 {{`CountDownLatch`|`latch()`}} 上等待 Watcher 来唤醒。"
      - 然后在循环中再次尝试创建节点。
    solution: |
      遇到 `NodeExists` 后，等节点消失再重新创建。在循环中休眠后重试也可以。

      修正后的代码还会比较节点的 {{`getEphemeralOwner()` 与 `zk.getSessionId()`|`ephemeral_owner` 与 `zk.session_id`}}，所以不会等待自己的节点。
notes:
  begin: 客户端 P 准备注册，客户端 C 准备读取注册中心。
  created: 客户端 P 创建了临时节点，节点名就是它的地址。
  registered: 客户端 C 列出了提供者，得知了客户端 P 的地址。
  lingers: 客户端 P 崩溃了，但只要会话还在，它的节点就还在。
  expired: 客户端 P 的会话过期，服务器删除了它的节点。
  cleared: 客户端 C 收到通知，从列表中去掉了这个地址。
  restarted: 客户端 P 重新启动。这是一个新进程，使用新的会话。
  back: 名字没有被占用，所以客户端 P 有了自己的节点。
  known-again: 客户端 C 又得知了这个地址。只要重启得够慢，这段代码就没有问题。
  quick: 客户端 P 立即重启了。节点仍然属于它的旧会话。
  ignored: 客户端 P 得到 NodeExists，继续运行。消费者暂时还能找到它。
  pulled: 旧会话过期，节点随之被删除。客户端 P 运行正常，却已不在列表中。
  compared: 客户端 P 发现节点属于另一个会话，于是等待它消失。
  old-gone: 旧会话过期了，客户端 P 的监听随即触发。
  own: 客户端 P 重新创建了节点。这个节点属于它当前的会话。
traces:
  slow: 很久之后才重启
  taught: 立即重启
  corrected: 等待旧节点消失
labels:
  listed: 运行中的提供者在列表中
  honest: 崩溃的提供者从列表中消失
  patient: 存活进程的节点不被删除
  unlisted: 客户端 P 已重启并在运行，却没有以它的地址命名的节点。
  absent: 客户端 P 正在运行，却没有以它的地址命名的节点。
  ghost: 客户端 P 已崩溃，会话也已结束，它的节点却还在。
  evicted: 客户端 P 删除了旧进程（客户端 Old）的节点，而那个进程仍在提供服务。
  registry: 注册中心
  owner: 节点属于
  known: 客户端 C 的列表
  present: 客户端 P 当前的会话
  dead: 先前的会话
  already registered: 已经注册过
  another session owns it: 节点属于另一个会话
remember:
  - 临时节点属于**会话**，而不属于进程或地址。
  - 遇到 `NodeExists` 时，只有 `ephemeralOwner` 等于自己的会话 ID，节点才是自己的。否则要等它消失，再创建自己的节点。
  - 退出时要关闭会话，这样计划内的重启就不会遇到旧节点。
