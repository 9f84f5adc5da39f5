title: RPC 注册中心
summary: 一个仿照 Dubbo 自制的小型注册中心，消费者也会写入其中。它的第一次查找是正常的。
stages:
  watch:
    title: 注册与查找
    text: |
      Dubbo 等远程调用（RPC）框架可以用 ZooKeeper 作注册中心。

      这里，提供者 P 用 JSON 描述自己，其中有一个**状态**：`wait`（尚未使用）、`run`（使用中）或 `stop`（已停用）。消费者选出一个未停用的提供者，把它标记为 `run`。
  stale:
    title: 提供者停用
    text: |
      客户端 A 已经查找过一次。此后客户端 P 把状态改成了 `stop`，并发出了通告。现在客户端 A 再次调用 `lookup`。
    question: 第二次查找返回什么？
    options:
      nothing: 没有提供者
      stop: 该提供者，状态为 stop
      wait: 该提供者，状态为 wait
      run: 该提供者，状态为 run
    hints:
      - 第一次查找缓存的是哪段文本？哪种事件才会清除缓存？
    solution: |
      该提供者，状态为 `wait`。这是客户端 A 最初缓存的文本。它的 Watcher 只在子节点列表变化时清除缓存，子节点的数据变化时不会清除。
  break:
    title: 第二个消费者
    text: |
      客户端 P 已经注册，运行正常。客户端 A 和 B 都准备查找它。请留意 `lookup` 写入时使用的版本号。
    goal: 让消费者在查找这个正常的提供者时，因 BadVersion 而失败。
    hints:
      - 一次查找之后，节点的版本号是多少？
      - 不要运行客户端 P，它的下一步是停用自己。先让客户端 A 完成一次查找，再运行客户端 B。
    solution: |
      运行客户端 A 六次，再运行客户端 B 六次。

      客户端 A 写入后，节点的版本号变为 1。客户端 B 仍用固定的版本号 0 写入，得到 `BadVersion`，于是报告没有提供者。
  fix:
    title: 每次重新读取
    text: |
      请重写 `lookup`：把一个可用提供者的状态设为 `run`，并返回这段 JSON；如果全部已停用，则返回 {{`null`|`None`}}。

      提供者停用之后才开始的查找，不能再返回它。靠监听做不到这一点，因为事件可能迟到。
    task: |
      请重写 `lookup`：把一个可用提供者的状态设为 `run`，并返回这段 JSON；如果全部已停用，则返回 {{`null`|`None`}}。
    goal: 无论执行顺序如何，有可用的提供者就必须找到，不返回已停用的提供者，也不覆盖 stop 状态。
    hints:
      - 去掉缓存。读取每个子节点时，同时取得它的版本号。
      - 只在需要把 `wait` 改为 `run` 时才写入，并带上读到的版本号。使用 -1 可能会覆盖 `stop`。
      - 得到 `BadVersion` 说明别人先写入了，此时应当重新查找。
    solution: |
      每次都重新读取，并跳过已停用的提供者。状态已是 `run` 就直接返回。状态是 `wait` 就带着读到的版本号写入 `run`，遇到 `BadVersion` 则重新查找。
notes:
  begin: 客户端 P 是提供者，客户端 A 和 B 是消费者。这项服务的提供者都注册在 /rpc/orders 下。
  registered: 客户端 P 创建了一个临时顺序节点，内容是它的地址和状态 wait。
  announces: 客户端 P 在 ZooKeeper 之外发出通告。这只是为了让消费者等到提供者上线后再查找。
  get-wait: 客户端 cli 是使用命令行的运维人员。它读到节点的状态是 wait，版本号是 0。
  asks: 客户端 A 看到了通告，开始查找。
  picked: 客户端 A 读取了所有提供者，选出一个未停用的，并缓存了它的 JSON 文本。
  reads-again: 客户端 A 又读了一遍所有提供者，以便按这段文本找回对应的节点。
  marked: 客户端 A 把状态从 wait 改成了 run，查找完成。
  get-run: 客户端 cli 再次读取节点。状态是 run，版本号是 1。
  closed: 客户端 P 退出了，节点随会话一起消失。到这里一切正常。
  up: 客户端 P 已经注册，节点的版本号是 0。
  version-one: 客户端 A 查找成功，节点的版本号变为 1。
  matches-run: 状态已经是 run，客户端 B 却仍准备用版本号 0 再写一次。
  bad-version: 客户端 B 掩盖了错误，报告没有提供者，而客户端 P 其实运行正常。
  stopped: 客户端 P 把自己的状态改成了 stop。
  warm: 客户端 A 缓存的文本与任何节点都不匹配，于是被原样返回。它将调用一个已停用的提供者。
  both-read: 客户端 A 和 B 都读到了状态 wait，版本号都是 0。
  retry: 客户端 A 先写入，所以客户端 B 被拒绝。客户端 B 重新开始查找。
  no-write: 客户端 B 这次读到的状态是 run，不必写入就得到了结果。
  stop-seen: 客户端 A 重新读取，看到 stop，所以没有找到提供者。
  crashed: 客户端 P 崩溃了，但它的节点会保留到会话过期。
  handed-dead: 在那之前，即使查找完全正确，也会返回已崩溃的提供者。调用方要做好换一个重试的准备。
  gone: 客户端 P 的会话已经过期，所以客户端 B 没有找到提供者。
traces:
  shell: 一次查找
  taught: 找不到正常的提供者
  stop-ignored: 提供者停用
  corrected: 三次正确的查找
  dead-provider: 返回已崩溃的提供者
labels:
  found: 能找到正常的提供者
  truthful: 查找结果没有过时
  job: 查找都能结束，stop 不被覆盖
  refused: 客户端 P 并未停用，却有一次查找没有找到提供者。
  stop-ignored: 有一次查找返回了在它开始之前就已停用的提供者。
  stale: 有一次查找返回的文本，状态不是 run。
  invented: 查找应当返回可用提供者的 JSON，且状态为 run，但有一次不是。
  not-marked: 有一次查找返回了状态 run，但提供者的节点中并不是这个状态。
  no-lookups: 客户端 A 必须完成两次查找，客户端 B 必须完成一次。
  unlisted: 客户端 P 仍在运行，它的节点却不见了。
  stop-lost: 提供者的状态本是 stop，却被消费者覆盖了。
  P says: 客户端 P 的通告
  statuses: 提供者的状态
  registry: 节点中
  A got: 客户端 A 得到
  B got: 客户端 B 得到
  nothing-yet: 还没有
  empty: 没有提供者
remember:
  - 写入时要使用**读到的**版本号，不要用常量；没有需要修改的内容就不要写。
  - 数据变化时也要清除缓存。即便如此，在事件到达之前缓存仍是过时的。
  - 不要把错误当作“没有找到”返回，否则调用方无法区分故障和空的注册中心。
  - 列表中的提供者可能已经崩溃，只是会话还没有过期，要做好换一个重试的准备。
