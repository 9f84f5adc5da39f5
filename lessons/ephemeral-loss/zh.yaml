title: 临时节点何时消失
summary: 关闭、崩溃、断网看起来差不多，节点却分别是立刻消失、过一阵才消失和根本不消失。
stages:
  watch:
    title: 关闭、崩溃、断网
    text: |
      三个客户端各在 `/servers` 下用一个**临时节点**表明“我在”。临时节点与所有者的**会话**同生共死。

      客户端靠心跳维持会话。如果服务端在整个**超时时间**（这里是 10 秒）里都没收到心跳，会话就会过期。

      接下来 A 正常关闭，B 崩溃，C 断网。留意它们的节点，以及表示会话剩余时间的圆环。
  guess:
    title: 回来晚了
    text: |
      C 又断网了。它的进程一直在运行，但这次网络 12 秒后才恢复。
    question: C 的网络恢复之后，它的节点怎么样了？
    options:
      kept: 一直都在，因为 C 没停过
      remade: 消失过，客户端库又把它建了回来
      gone: 彻底没了
    hints:
      - 服务端看不到 C 的进程，只知道有没有心跳。
    solution: |
      彻底没了。12 秒没有心跳，会话就结束了，和崩溃毫无区别。C 必须新建会话，再自己重新创建节点。
  mislead:
    title: 让列表说谎
    text: |
      很容易把 `/servers` 当成“谁在运行”的名单，其实它只表示“谁的会话还没结束”。

      请使用卡片上的按钮，需要时可以让时间流逝。
    goal: 让一个已停止的客户端还在列表里，同时一个运行中的客户端却被移出了列表。
    hints:
      - 先单步执行各个客户端，让它们建好节点。
      - 让一个客户端断网，等到它的会话过期，再让另一个崩溃。
    solution: |
      让 C 断网并等待 12 秒，它还在运行，节点却没了。再让 B 崩溃，它的节点还会保留一个超时时间。
notes:
  begin: 每个客户端都要把自己登记到 /servers 下。
  tied: 节点属于 A 的会话，而不是它的连接或进程。
  closed: A 跟服务端道了别，所以节点立刻消失。
  crashed: B 来不及道别。它已经死了，却还在列表里。
  cut: C 还活着，只是没了声音。在服务端看来，B 和 C 一模一样。
  five: 5 秒过去了，两个节点都还在。
  back: C 及时连了回来，还是原来的会话，节点自始至终都在。
  twelve: B 超时了。服务端每个 tick（2 秒）检查一次，所以节点在最后一次心跳之后的 10 到 12 秒消失。
  unaware: C 还在运行，节点却没了，而且谁也没法告诉它。
  too-late: C 直到现在才知道会话已经过期。没有谁会替它重建节点。
  misled: 两头都错了：B 已经死了却在列表里，C 还在运行却不在。
traces:
  recipe: 关闭、崩溃和断网
  too-late: 断网太久
  mislead: 两头都错的列表
labels:
  roll-call: 到底谁还在？
  process: 进程
  session: 会话
  node: /servers 里
  running: 运行中
  stopped: 已停止
  open: 有效
  ended: 已结束
  listed: 有节点
  not listed: 没有节点
remember:
  - 临时节点随**会话**消失，而不是随连接或进程消失。
  - 正常关闭时它立刻消失；崩溃后它会保留一个超时时间，最多再加一个 tick。
  - 短暂断网没有影响；断得太久就等同于崩溃，哪怕进程还在运行。
java:
  - new ZooKeeper(hosts, 10000, watcher)
  - zk.create("/servers/A", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.close()
