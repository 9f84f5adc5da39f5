title: 法定人数
summary: 写入需要多数派同意。看看三台、四台、五台服务器各能扛住几次故障。
stages:
  watch:
    title: 必须过半同意
    text: |
      生产环境里的 ZooKeeper 是由多台服务器组成的**集群**，每台叫一个成员。它们自己也会选出一个 **Leader**，其余的叫 **Follower**。每次写入都由 Leader 提议，等全体成员中**超过一半**记入日志后才提交。

      这个多数派就叫**法定人数**（quorum）。播放看看：三个成员先停一个，再停一个，会怎样。
  four:
    title: 四台比三台更可靠吗？
    text: |
      三个成员能扛住一次故障。这里有四个成员，其中两个马上就要停止。
    question: A 的下一次写入会返回什么？
    options:
      OK: OK，毕竟还有一半活着
      ConnectionLoss: ConnectionLoss
    hints:
      - 法定人数是*超过*全体成员的一半，已经停止的成员也要算在总数里。
    solution: |
      四个里剩两个，不算过半。四台和三台一样只能扛住一次故障，所以集群通常是奇数台。
  five:
    title: 让五台的集群停摆
    text: |
      现在有五个成员。用成员上的按钮停止或隔离它们，再单步执行 A 试着写入。
    goal: 让 A 的某次写入因为凑不够法定人数而失败。
    hints:
      - 五个成员需要三个同意。只停两个，写入照常进行。
    solution: |
      任意停掉三个成员，再单步执行 A。
  read-only:
    title: 只读模式
    text: |
      如果服务端和客户端都允许，失去法定人数的成员仍会接受**新**会话，客户端会收到 `ConnectedReadOnly`。

      这三个成员里已经停了两个，之后 A 才连上来。B 的会话是之前建立的，只能等法定人数恢复。
    question: A 先读后写，结果会怎样？
    options:
      OK-OK: 都成功
      OK-NotReadOnly: 读成功，写被拒绝
      ConnectionLoss-ConnectionLoss: 都失败
    hints:
      - 读请求由成员用自己那份数据回答，写请求却离不开其他成员。
    solution: |
      读到的是该成员自己的副本，可能已经过时；写入则以 `NotReadOnly` 失败。
notes:
  begin: 每个成员都有自己的节点树和写入日志（图中那排编号）。A 只和其中一个通信。
  majority: 写请求交给了 Leader，多数派记入日志后，它才提交。
  one-down: 三个里还有两个，仍然过半，A 察觉不到任何变化。
  two-down: 成员 1 没有故障，但只剩它一个。它不知道别人在做什么，所以不再提供服务。
  refused: ZooKeeper 宁可不回答，也不让数据出现两份不同的历史。
  frozen: 已经过去六倍的超时时间，A 的节点还在。只有 Leader 才能让会话过期。
  back: 两个成员又凑够了法定人数。它们选出 Leader，A 的会话得以继续。
  again: 又可以写入了。被拒绝的那次写入（“c”）从未生效，要不要重试由 A 自己决定。
  half: 两个在运行，两个已停止。
  no-gain: 正好一半不算多数，第四台服务器白加了。
  three-of-five: 五个里剩三个，仍是多数。五台能扛住两次故障。
  two-of-five: 第三次故障就扛不住了。
  split: 网络断成了两半，这叫网络分区。原来的 Leader 在人少的一边，只好退位；另外三个成员选出了新 Leader。
  one-side: 分区的两边最多只有一边能过半，所以永远不会出现两份历史。
  mended: 成员 4 和 5 以 Follower 的身份回来，并追上了进度。
  shut-out: B 也允许只读模式，但它的会话要靠法定人数才能续期，所以成员 1 拒绝了它。
  read-only: A 得到一个新会话，只有这个失去法定人数的成员知道它。
  maybe-old: 这是成员 1 最后知道的值。如果是网络分区，另一边可能早已改过了。
traces:
  three: 三个成员
  four: 四个成员
  five: 五个成员
  split: 五个成员，一分为二
  read-only: 只读模式
labels:
  calls: A 的调用结果
  three: 三台
  four: 四台
  five: 五台
  read-only: 只读
remember:
  - 法定人数是超过**全体**成员的一半。2n + 1 个成员能扛住 n 次故障。
  - 没有法定人数时，既不能写入，会话也不会过期。
  - 只读模式用数据的新鲜度换取可用性，需要服务端和客户端同时开启；从 3.7 起，服务端还要打开 `localSessionsEnabled`。
java:
  - new ZooKeeper("zk1:2181,zk2:2181,zk3:2181", 10000, watcher)
  - new ZooKeeper(hosts, 10000, watcher, /* canBeReadOnly */ true)
