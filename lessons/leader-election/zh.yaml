title: Master 选举
summary: 选出一个客户端来执行任务，它出故障后由另一个接替。
stages:
  watch:
    title: 序号最小的当选
    text: |
      有些任务只能由服务的一个实例执行，这个实例叫作 **Master**，参与竞争的实例叫作**候选者**。

      选举就是一把获取后不再释放的顺序节点锁：每个候选者创建一个临时顺序节点，序号最小的当选。
  break:
    title: Master 出故障
    text: |
      客户端 A 是 Master，客户端 B 和客户端 C 在等待。Master 出故障后应由下一个候选者接替，这叫作**故障转移**。

      请留意这段代码在哪里创建节点。
    goal: 让 Master 出故障，并让本该接替的候选者重新陷入等待。
    hints:
      - 候选者被唤醒后，做的第一件事是什么？
      - 让客户端 A 崩溃，并等它的会话过期。
      - 让客户端 B 处理事件，再运行客户端 B，直到它重新开始等待。
    solution: |
      让客户端 A 崩溃，让时间过去 12 秒。让客户端 B 处理事件，再运行客户端 B 四次。

      客户端 B 进入下一轮循环，创建了第二个节点。现在它在等客户端 C，而客户端 C 在等它的第一个节点。
  fix:
    title: 实现故障转移
    text: |
      候选者被唤醒后会再创建一个节点，排到队尾，所以永远不会发现自己排在第一。

      请修改 {{`awaitLeadership`：只有当选 Master 之后，它才能返回。|`candidate`：只有当选 Master 之后，它才能设置 `state.leader`。}}
    task: |
      请修改 {{`awaitLeadership`：只有当选 Master 之后，它才能返回。|`candidate`：只有当选 Master 之后，它才能设置 `state.leader`。}}
    goal: 即使有两个候选者崩溃，也始终不出现两个 Master，且最终有一个。等待中的候选者要保持原来的位置。
    hints:
      - 一个候选者需要几个节点？
      - 把 `create` 调用移到循环之前，获取列表和等待仍留在循环中。
    solution: |
      在循环之前创建唯一的节点。每次收到事件都重新读取队列，这个节点排在第一就当选。
  deposed:
    title: Master 断开连接
    text: |
      这是修正后的代码。客户端 A 原本是 Master，但连接断开得太久，会话已经过期。

      接下来客户端 B 处理事件，随后客户端 A 的连接恢复。
    question: 最后有几个候选者认为自己是 Master？
    options: {0: 没有, 1: 一个, 2: 两个}
    hints:
      - 哪一行代码会把 {{`leader` 改回 `false`|`state.leader` 改回 `False`}}？
    solution: |
      两个。ZooKeeper 删除了客户端 A 的节点，却改不了客户端 A 的变量。Master 必须自己停下来。
  step-down:
    title: 不确定时就退位
    text: |
      Master 停止履行职责，叫作**退位**。这段代码一收到 `Disconnected` 就退位，因为等到 `Expired` 时，其他候选者可能早已接替。

      收到 `Expired` 后，它新建会话，重新排队。
  review-1:
    title: 复习：等待者崩溃
    text: |
      这是修正后的代码。客户端 A 是 Master，客户端 B 排第二，客户端 C 排第三。

      现在客户端 B 崩溃，随后会话过期。
    question: 客户端 C 会怎么做？
    options:
      leads: 成为新的 Master
      A: 监听客户端 A 的节点
      nothing: 根本不会被唤醒
    hints:
      - 客户端 C 在监听谁的节点？它读取队列时会看到什么？
    solution: |
      监听客户端 A 的节点。前一个节点消失，客户端 C 被唤醒，但列表显示客户端 A 仍排在第一。
  review-2:
    title: 复习：Master 重启
    text: |
      客户端 A 是第一任 Master。它崩溃后会话过期，客户端 B 已经接替。

      现在客户端 A 重启，再次参加选举。
    question: 最后谁是 Master？
    options: {A: 客户端 A, B: 客户端 B, A-B: 两个都是}
    hints:
      - 客户端 A 的新节点会得到什么序号？
    solution: |
      客户端 B。客户端 A 的新节点序号最大，只能在队尾等待。
notes:
  begin: 有三个候选者，还没有 Master。
  ticket: 客户端 A 参加选举，它的节点序号是 0。
  leads: 客户端 A 读取队列，发现自己的节点排在第一，于是成为 Master。
  joins: 客户端 B 参加选举，得到序号 1。
  second: 客户端 B 发现自己排在第二，没有当选。
  follows: 客户端 B 监听前一个节点，也就是 Master 的节点，然后等待。
  third: 客户端 C 参加选举，得到序号 2。
  calm-end: 客户端 C 监听客户端 B 的节点。现在有一个 Master，两个候选者在等待。
  in-line: 客户端 A 是 Master。客户端 B 监听客户端 A 的节点，客户端 C 监听客户端 B 的节点。
  leader-leaves: 客户端 A 的会话过期了。现在客户端 B 的节点排在第一，应该由它接替。
  second-node: 客户端 B 又到队尾排了一次，它的第一个节点也还在。
  deadlock: 客户端 B 在等客户端 C，客户端 C 在等客户端 B，永远不会再有 Master。
  behind-itself: 客户端 B 创建了第二个节点，正在等待自己的第一个节点。
  newcomer-too: 客户端 C 在轮到自己时也是如此。只有加入时队列为空的候选者才能当选。
  blip: 客户端 B 的连接短暂断开。它的 Watcher 也会收到这些事件。
  blip-node: 客户端 B 被这些事件唤醒，于是有了两个节点，并在等待自己的节点。
  failover: 客户端 B 重新读取队列，发现自己排在第一，于是成为 Master。客户端 C 没有被唤醒。
  leader-expired: 客户端 A 的会话已经过期，服务器删除了它的节点。
  both-believe: 客户端 B 发现自己排在第一，成为 Master。客户端 A 却没有停下。
  still-believes: 客户端 A 收到了 Expired，但它的代码没有任何反应。现在有两个 Master。
  listening: 在这段代码中，候选者得知连接建立后才开始行动，所有操作都在 Watcher 中完成。
  first-leads: 客户端 A 创建节点后发现自己排在第一，成为 Master。
  stands-by: 客户端 B 也参加了选举，正在监听客户端 A 的节点。
  leader-cut: 客户端 A 的连接断开，客户端库报告 Disconnected。
  steps-down: 客户端 A 不知道会话能否保住，所以立即退位。
  node-gone: 客户端 A 的会话过期，它的节点随之消失。
  successor: 客户端 B 接替成为 Master。中间有一段时间没有 Master，这比同时有两个更安全。
  told-expired: 客户端 A 重新连上服务器，得知会话已经过期。
  new-session: 客户端 A 新建一个会话，因为旧句柄不能再用了。
  rejoined: 客户端 A 重新成为候选者，排在队尾。
  frozen: 客户端 A 在担任 Master 时发生停顿，比如长时间的 GC，连 Watcher 也无法执行。
  no-remedy: 客户端 B 当选了，而客户端 A 仍认为自己是 Master。讲隔离令牌的一课会介绍如何减少损失。
  catches-up: 客户端 A 恢复运行后退位，重新排到队尾。
  middle-gone: 客户端 B 的节点消失，客户端 C 的监听随之触发。
  not-yet: 客户端 C 重新读取了队列，客户端 A 仍排在第一。
  watches-leader: 客户端 C 改为监听客户端 A 的节点。Master 没有变。
  back-of-queue: 客户端 A 有了新的会话，新节点的序号是 3。
  stays-behind: 客户端 A 排在客户端 C 后面等待。Master 仍是客户端 B。
traces:
  calm: 第一次选举
  taught: 没有候选者接替
  own-node: 等待自己的节点
  blip: 连接短暂断开
  two-leaders: Master 断开连接
  corrected: 下一个候选者接替
  step-down: Master 主动退位
  paused: 停顿中的 Master 无法退位
  middle: 等待者崩溃
  comeback: Master 重启
labels:
  step-down: 不确定时就退位
  has-leader: 最终有候选者当选
  one-leader: 在线的 Master 至多一个
  rightful: 最终没有假 Master
  no-churn: 候选者保持原来的位置
  leaderless: 还有候选者在运行，却没有一个是 Master。
  two-leaders: 两个候选者同时认为自己是 Master。
  pretender: 有候选者认为自己是 Master，却没有会话。
  rejoining: 候选者创建新节点重新排队了，这样可能永远选不出 Master。
  who-leads: 谁是 Master？
  believes: 认为自己是 Master
  smallest: 节点排在第一
  nobody: 无
remember:
  - 每个会话只创建**一个**节点。每次收到事件都重新读取队列，节点排在第一的当选。
  - 收到 `Disconnected` 就退位；收到 `Expired` 后新建会话，重新参选。
  - 不要只测试第一次选举，还要测试故障转移。
practice: |
  在两个窗口中分别运行 `bin/zkCli.sh`，各代表一个候选者。在第一个窗口输入 `1>` 后面的命令，在第二个窗口输入 `2>` 后面的命令。

  ```zkcli
  1> create /election
  Created /election
  1> create -e -s /election/node- host-1
  Created /election/node-0000000000
  2> create -e -s /election/node- host-2
  Created /election/node-0000000001
  2> get -w /election/node-0000000000
  host-1
  1> delete /election/node-0000000000
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDeleted path:/election/node-0000000000
  2> ls /election
  [node-0000000001]
  ```

  Master 删除自己的节点即可退位，第二个候选者随之当选。在第一个窗口输入 `quit` 也有同样的效果。把候选者的地址存进各自的节点，其他客户端读取第一个节点就能找到 Master。

  在实际的服务中，请使用 Curator 库（`org.apache.curator:curator-recipes`）的 `LeaderLatch`。它会替你维护这个队列，并在连接断开时退位。
