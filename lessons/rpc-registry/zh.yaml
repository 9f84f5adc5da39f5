title: RPC 注册中心
summary: 一个仿 Dubbo 的简易注册中心，恰好只经得起一次查找。
stages:
  watch:
    title: 注册、查找、查看
    text: |
      Dubbo 这样的远程调用（RPC）框架，常把注册中心放在 ZooKeeper 里。这是某篇教程里的简易版。

      提供者 P 用 JSON 描述自己，其中有一个**状态**：`wait`（还没人用）、`run`（使用中）或 `stop`（已停用）。消费者挑一个没有停用的提供者，把它标成 `run`。

      运维（图中的 cli）会用 zkCli 查看每个阶段，输出在**命令行**标签页里。
  break:
    title: 第二位顾客
    text: |
      P 已经注册，运行正常。A 和 B 都准备查找它。

      教程只试了一次查找就结束了。看看 `lookup` 写入时带的是哪个版本。
    goal: 让对这个正常提供者的某次查找因 BadVersion 而失败。
    hints:
      - 别动 P，它的下一步是停用自己。单步执行 A，直到第一次查找有了结果。
      - P 的节点现在是什么版本？再单步执行 B。
    solution: |
      A 写入之后，节点的版本成了 1。B 却带着写死的版本 0 去写，得到 `BadVersion`，于是报告说没有提供者。
  fix:
    title: 每次都重新读
    text: |
      缓存也有问题：只有提供者上线或下线时才会清空，所以 A 第二次查到的是旧状态，哪怕 P 已经停用。各个漏洞在**可观看的运行**里都有演示。

      请重写 `lookup`：返回提供者的文本，状态应为 `run`；如果全都停用了，就返回 `None`。
    goal: 无论步骤如何交错，P 可用时总能查到它，停用之后绝不再返回它。
    hints:
      - 去掉缓存。读取每个子节点，把 `.stat.version` 和文本一起记下。
      - 只在把 `wait` 改成 `run` 时才写，并带上读到的版本。用 -1 可能会覆盖掉 `stop`。
      - 遇到 `BadVersion` 说明有人抢先写了，重新查找一次。
    solution: |
      每次都重新读取。状态已经是 `run` 就不用写；否则带着和文本一起读到的版本写入，失败了就从头再来。
notes:
  parents: 两级父节点都是持久的：一个代表注册中心，一个代表名叫 zk 的服务。
  registered: P 自己的节点是临时顺序节点。在全新的服务器上，编号从 0 开始。
  announces: “存储”是 ZooKeeper 之外的一块公告板，在这里只用来让消费者等 P 启动完毕。
  ls: 命令行列出了一个提供者。
  get-wait: get 加上 -s 还会打印 Stat：dataVersion 是 0，dataLength 是 68，ephemeralOwner 是 P 的会话。
  picked: A 读完所有提供者，随机挑了一个。接着它会再读一遍，去找文本相同的那个节点。
  marked: A 把状态从 wait 改成了 run，查找有了结果。
  get-run: 现在 dataVersion 是 1，dataLength 是 67。每次写入都有一个流水号，叫 zxid，mZxid 记的是最近一次修改的。
  ls-empty: P 的节点随会话消失了，父节点还在。到这里为止都没问题。
  version-one: 第一次查找成功了，节点的版本变成了 1。
  matches-run: 状态已经是 run，B 却还要再写一遍，带的版本是 0。
  bad-version: B 吞掉了错误，返回 null。P 明明正常，新来的消费者却都用不上它。
  cache-kept: Watcher 不理会 NodeDataChanged，所以 A 的缓存里还是 wait。
  stale: 缓存的文本和哪个节点都对不上，A 就原样返回了它：结果是 wait，节点里却是 run。
  stopped: P 把自己停用了。
  cold: B 没有缓存，看到了 stop，于是正确地报告没有提供者。
  warm: A 相信自己的缓存，返回了一个已经停用的提供者。
  enabled-again: 运维把 P 停用后又重新启用。状态是 wait，版本是 2。
  never-zero: 版本再也回不到 0 了，所以连第一次查找都会失败。
  cache-nulled: 又有提供者上线，查找才进行到一半，Watcher 就把缓存设成了 null。
  null-pointer: 在 Java 里这是一个 NullPointerException。明明有两个正常的提供者，查找却返回 null。
  hidden: A 的会话过期了。查找掩盖了这个错误，只说没有提供者。
  provider-expired: P 也好不到哪里去：收到 Expired 之后，它再也不会重新注册。
  raced: 另一个提供者同时启动，抢先建好了父节点。
  node-exists: P 事先检查过，创建还是失败了。应该直接创建，并忽略 NodeExists。
  both-read: 两个消费者都读到了 wait，版本是 0。
  retry: A 先写了，B 被拒绝，于是重新查找。
  no-write: 状态已经是 run，B 不用写入就有了结果。
  stop-seen: A 重新读取，看到 stop，于是报告没有提供者。
  crashed: P 申请的超时时间是 500 毫秒，可服务端的下限是 4 秒。
  handed-dead: 在超时之前，再正确的查找也会返回已经死掉的提供者。调用方要准备好换一个重试。
  gone: 会话过期之后，就再也查不到 P 了。
traces:
  shell: 在命令行里看一次查找
  ready: 提供者完成注册
  taught: 正常的提供者却查不到
  stale: 过时的状态
  stop-ignored: 停用被无视
  re-enabled: 重新启用，却查不到
  joining: 查找途中有提供者上线
  expired: 会话过期被掩盖
  first-start: 争着创建父节点
  corrected: 三次查找，全都正确
  dead-provider: 返回了已死的提供者
labels:
  found: 正常的提供者查得到
  truthful: 查找结果不过时
  job: 每个客户端都完成各自的操作
  refused: P 一直可用，却有一次查找什么也没返回。
  stop-ignored: 有一次查找返回了已经停用的提供者。
  stale: 有一次查找返回的提供者，状态不是 run。
  not-marked: 查找结果说是 run，却没有把它写进节点。
  no-lookups: A 必须查找两次，B 一次，并把结果追加到 state.answers。
  unlisted: P 正在运行，却没有节点。
  stop-lost: P 的节点最终应当是 stop 状态，消费者不能覆盖它。
  P says: P 的公告
  statuses: 提供者的状态
  registry: 节点里
  A got: A 查到
  B got: B 查到
  nothing-yet: 还没有
  empty: 没有提供者
remember:
  - 写入时带上**读到**的版本，不要写死；没有东西要改就不要写。
  - 不只是子节点增减时，数据变化和重连之后也要清空缓存。
  - 不要把错误变成“没找到”，否则调用方分不清是出了故障，还是真的没有提供者。
  - 名单里的提供者可能早在一个超时时间之前就死了。要准备好换一个重试。
java:
  - zk.create("/guanjian/zk/zk", json, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getChildren("/guanjian/zk", false)
  - zk.getData(path, false, stat)
  - zk.setData(path, json, stat.getVersion())
