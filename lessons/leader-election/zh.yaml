title: Leader 选举
summary: 编号最小的当选。看一场只能成功一次的选举。
stages:
  watch:
    title: 编号最小的当选
    text: |
      有些工作只能由服务的一个实例来做，这个实例叫 **Leader**，其余的随时准备接班。

      选举就是一把赢家不释放的顺序节点锁：每个候选者创建一个临时顺序节点，编号最小的当选，其余的各自监听前一个节点。

      图中会列出谁自认为是 Leader，以及最小的节点究竟是谁的。
  break:
    title: Leader 走了
    text: |
      A 是 Leader，B 和 C 在排队。可选举的意义，在于接下来会发生什么。

      看看这段代码是在哪里创建节点的。
    goal: 让候选者还在运行，最终却没有 Leader。
    hints:
      - 在 A 卡片的菜单里关闭它，或者让它崩溃并等会话过期。
      - 点击 B 卡片上的**事件**，再把 B 执行到走不动为止。
    solution: |
      B 醒来后进入下一轮循环，又创建了一个节点。于是 B 排在 C 后面，而 C 排在 B 的第一个节点后面。
  fix:
    title: 每个候选者只建一个节点
    text: |
      请让排在下一位的候选者顺利接班。这段代码还有上一课里丢失 notify 的问题。

      候选者用 `state.leader` 表示自己是不是 Leader。
    goal: 无论步骤如何交错、即使有一次崩溃，最终都恰好有一个 Leader，且每个存活的候选者只有一个节点。
    hints:
      - 节点只创建一次，放在循环之前。
      - 不用监视器，改成每设一次 watch 就新建一个 `latch()`。
    solution: |
      只创建一个节点。每次收到事件都重新列一次，自己的最小就当 Leader。这份答案把所有事都放在 Watcher 里做，还能应付连接中断，最后一个环节会演示。
  deposed:
    title: 旧 Leader 回来了
    text: |
      回到教程的写法。A 原本是 Leader，但它断网太久，会话已经过期。

      现在 B 和 C 加入选举。随后 A 的网络恢复，它收到了 `Expired`。
    question: 最后有几个候选者自认为是 Leader？
    options:
      0: 一个也没有
      1: 一个
      2: 两个
    hints:
      - 哪一行会把 `state.leader` 改回 `False`？
    solution: |
      两个。ZooKeeper 能删掉 A 的节点，却改不了 A 的变量。Leader 必须自己退位。
  step-down:
    title: 拿不准，就退位
    text: |
      修正后的代码一收到 `Disconnected` 就退位，因为等到 `Expired` 就太晚了。收到 `Expired` 之后，它新建会话，重新排到队尾。

      即便如此，卡住的 Leader 还是没法退位。**可观看的运行**里有演示。
notes:
  begin: 三个候选者，还没有 Leader。它们首先会各自得知“连上了”。
  ticket: A 加入了选举，编号是 0。
  leads: A 的编号最小，所以 A 当选，不需要任何人投票。
  follows: B 排第二，它监听 A 的节点，然后睡下。
  calm-end: 一个 Leader，两个在排队。到目前为止一切正常。
  in-line: A 是 Leader。B 监听 A 的节点，C 监听 B 的。
  leader-leaves: 现在 B 的节点最小，应该由 B 接班。
  second-node: B 却到队尾又排了一次，它的第一个节点也还在。
  deadlock: B 等 C，C 等 B，永远不会有 Leader 了。
  behind-itself: B 创建了第二个节点，等起了自己的第一个节点。
  newcomer-too: 轮到 C 时也是一样。只有一来就碰上空队列的候选者才能当选。
  blip: B 的连接断了一下。这些事件同样会叫醒它。
  blip-node: 这就够了：B 有了两个节点，在等它自己。
  nobody-waiting: B 还没开始等待，它的 Watcher 就发出了 notify。
  first-asleep: B 的节点最小，它却毫不知情地睡着。
  leader-cut: A 收到了 Disconnected，却继续当着 Leader。
  leader-expired: A 的会话过期了，节点也没了。
  both-believe: B 的节点最小，当选得名正言顺。可 A 并没有停下。
  still-believes: 连 Expired 都没让 A 改变想法。同时有两个 Leader，这就叫脑裂。
  failover: B 重新列了一次，发现自己唯一的节点排第一，于是接班。C 根本没被惊动。
  steps-down: A 不知道会话还能不能保住，所以立刻退位。
  successor: B 接班了。中间有一阵没有 Leader，这总比有两个安全。
  new-session: 旧会话已经结束，A 新建了一个。
  rejoined: A 重新成为候选者，排在队尾。
  frozen: A 当着 Leader 时卡住了。它的代码一行也不执行，Watcher 也不例外。
  no-recipe: 两个候选者都自认为是 Leader，任何写法都防不住。如何避免损失，见“防护令牌”一课。
  catches-up: 恢复运行之后，A 退位并重新排队。
traces:
  calm: 第一次选举
  taught: 没有人接班
  own-node: 等待自己的节点
  blip: 断网一下，多出一个节点
  lost-notify: 丢失的 notify
  two-leaders: 两个 Leader
  corrected: 下一位顺利接班
  step-down: 断网的 Leader 主动退位
  paused: 卡住的 Leader 无法退位
labels:
  has-leader: 最终有人当选
  one-leader: 队列里至多一个 Leader
  rightful: 最终没有假 Leader
  one-node: 每个候选者一个节点
  no-candidates: 选举需要原来的三个候选者。
  leaderless: 候选者还在运行，却没有一个是 Leader。
  two-leaders: 队列里有两个候选者都自认为是 Leader。
  pretender: 有候选者自认为是 Leader，最小的节点却不是它的。
  extra-node: 有候选者创建了不止一个节点。
  dropped-out: 有候选者还在运行，却没有节点。
  who-leads: 谁是 Leader？
  believes: 自认为是 Leader
  smallest: 拥有最小的节点
  nobody: 没有人
remember:
  - 每个会话只创建**一个**节点。每次收到事件都重新列一次，编号最小的当选。
  - 收到 `Disconnected` 就退位；收到 `Expired` 就新建会话，重新参选。
  - 想知道谁是 Leader，要读最小的那个子节点。只监听前一个节点是看不出来的。
  - 别只测第一次选举，还要测第二次。
java:
  - zk.create("/path/to/election/node-", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getChildren("/path/to/election", false)
  - zk.getData(ahead, watcher, null)
  - event.getState() == KeeperState.Disconnected
