# The glossary, in the course's order. `forms` are how lessons write a term, in any letter case, and in English also with
# a plural's ending. They default to the name. Where a word needs its neighbours to be the term, brackets enclose it.
# `not` lists phrases in which the word means something else.

- id: client
  lesson: why-zookeeper
  en:
    name: Client
    text: One running copy of your code that talks to ZooKeeper. It sends requests over the network, and gets replies and events back.
  zh:
    name: 客户端
    text: 连接 ZooKeeper 的一个进程，也就是你的代码的一个运行实例。它通过网络发出请求，并接收响应和事件。

- id: server
  lesson: why-zookeeper
  en:
    name: Server
    not: [web server, application server, database server]
    text: A machine that runs ZooKeeper. It keeps the whole tree of nodes in memory, logs every change to disk, and answers clients' requests.
  zh:
    name: 服务器
    forms: [服务器, 服务端]
    not: [Web 服务器, 应用服务器, 数据库服务器]
    text: 运行 ZooKeeper 的机器。它把整棵节点树放在内存中，把每次变更记入磁盘日志，并处理客户端的请求。

- id: node
  lesson: why-zookeeper
  en:
    name: Node (znode)
    forms: [node, znode]
    text: An entry in ZooKeeper's tree, not a machine. It has a path such as /app/config, holds a little data, and may have children.
  zh:
    name: 节点（ZNode）
    forms: [节点, 数据节点, ZNode]
    text: ZooKeeper 节点树中的一项，不是指机器。它有一个路径（如 /app/config），保存少量数据，还可以有子节点。

- id: session
  lesson: connect
  en:
    name: Session
    text: ZooKeeper's record of one client. It survives a lost connection, and ends when the client closes it or is silent for longer than the session timeout.
  zh:
    name: 会话
    text: ZooKeeper 为一个客户端保存的记录。连接断开时会话仍然存在；客户端主动关闭，或者超过会话超时时间没有消息，会话才结束。

- id: handle
  lesson: connect
  en:
    name: Handle
    forms: ["a [handle]", "the [handle]", "new [handle]", "old [handle]", "its [handle]", "one [handle]"]
    text: The ZooKeeper object through which your code makes calls. One handle has one session, so after that expires you need a new handle.
  zh:
    name: 句柄
    text: 代码用来发起调用的 ZooKeeper 对象。一个句柄只对应一个会话，会话过期后必须新建句柄。

- id: session-timeout
  lesson: connect
  en:
    name: Session timeout
    text: How long ZooKeeper keeps the session of a client that it does not hear from. The client asks for a value, and by default the server keeps it between 2 and 20 times its tickTime.
  zh:
    name: 会话超时时间
    forms: [会话超时时间, 会话超时]
    text: 收不到客户端的消息时，ZooKeeper 保留其会话的时长。客户端提出一个值，服务器默认把它限制在 tickTime 的 2 到 20 倍之间。

- id: heartbeat
  lesson: connect
  en:
    name: Heartbeat
    forms: [heartbeat, ping]
    text: A small message, also called a ping, that the client library sends by itself when it has nothing else to send. It keeps the session alive.
  zh:
    name: 心跳
    text: 客户端库在没有请求可发时自动发送的小消息，也叫 ping，用来保持会话有效。

- id: event
  lesson: connect
  en:
    name: Event
    text: A notice to a client that a watched node, or the state of its connection, has changed. It says what happened and where, but does not carry the node's data.
  zh:
    name: 事件
    text: 发给客户端的通知，表示被监听的节点或连接状态发生了变化。它只说明哪里发生了什么，不携带节点的数据。

- id: watcher
  lesson: connect
  en:
    name: Watcher
    text: An object of yours whose process method receives events. The one given to the ZooKeeper constructor is the default watcher.
  zh:
    name: Watcher
    text: 由你实现的对象，它的 process 方法接收事件。传给 ZooKeeper 构造方法的那一个叫默认 Watcher。

- id: event-thread
  lesson: connect
  en:
    name: Event thread
    text: The one thread of a handle that runs its watchers and callbacks, one at a time and in order. While one of them blocks, all the others wait.
  zh:
    name: 事件线程
    text: 每个句柄都有的一个线程，按顺序逐个执行它的 Watcher 和回调。其中一个阻塞，后面的都要等待。

- id: latch
  lesson: connect
  en:
    name: Latch
    text: Java's CountDownLatch. A thread waits in await() until its count reaches zero through countDown(), and from then on the latch stays open.
  zh:
    name: CountDownLatch
    text: Java 的同步工具。线程在 await() 处等待，直到 countDown() 把计数减到零；此后 await() 不再阻塞。

- id: persistent-node
  lesson: znodes
  en:
    name: Persistent node
    forms: [persistent node, persistent znode]
    text: A node that stays until someone deletes it, whatever becomes of the client that created it.
  zh:
    name: 持久节点
    text: 一直保留到被删除为止的节点，与创建它的客户端是否还在无关。

- id: ephemeral-node
  lesson: znodes
  en:
    name: Ephemeral node
    forms: [ephemeral node, ephemeral znode, ephemeral]
    text: A node that ZooKeeper deletes when the session that created it ends. It cannot have children.
  zh:
    name: 临时节点
    text: 创建它的会话结束时，会被 ZooKeeper 自动删除的节点。临时节点不能有子节点。

- id: sequential-node
  lesson: znodes
  en:
    name: Sequential node
    forms: [sequential node, sequential znode, sequence number]
    text: A node to whose name ZooKeeper adds a ten-digit number. Under one parent the numbers rise in the order of creation, and may have gaps.
  zh:
    name: 顺序节点
    text: 名字后面由 ZooKeeper 追加十位序号的节点。同一父节点下，序号按创建顺序递增，但不一定连续。

- id: container-node
  lesson: znodes
  en:
    name: Container node
    text: A parent that ZooKeeper deletes some time after its last child has gone. By default it looks for such nodes once a minute.
  zh:
    name: 容器节点
    text: 最后一个子节点消失后，会被 ZooKeeper 稍后删除的父节点。默认每分钟检查一次。

- id: zkcli
  lesson: znodes
  en:
    name: zkCli
    text: The command-line client that comes with ZooKeeper, with commands such as ls, create and get. The playground's shell takes the same commands.
  zh:
    name: zkCli
    text: ZooKeeper 自带的命令行客户端，提供 ls、create、get 等命令。本站的命令行使用同样的命令。

- id: stat
  lesson: versions
  en:
    name: Stat
    text: The facts that ZooKeeper keeps about a node, such as its version, its number of children and the session that owns it. The Stat that a call gives you is a copy, and does not follow later changes.
  zh:
    name: Stat
    text: ZooKeeper 为节点保存的状态信息，如版本号、子节点个数和所属的会话。调用得到的 Stat 只是当时的副本，不会随节点更新。

- id: version
  lesson: versions
  en:
    name: Version
    not: [version 3., small version, Java version, Starlark version, older version, newer version]
    text: The number of times that a node's data has been set, starting at 0. A write that names a version fails with BadVersion unless the node still has it; -1 matches any.
  zh:
    name: 版本号
    text: 节点数据被写入的次数，从 0 开始。写入时指定的版本号与节点当前的不一致，就会以 BadVersion 失败；-1 表示不检查。

- id: race
  lesson: versions
  en:
    name: Race
    forms: [race, race condition]
    text: A situation in which the result depends on which client or thread happens to move first. Code with a race can pass many tests and still fail.
  zh:
    name: 竞态条件
    forms: [竞态条件, 竞态]
    text: 结果取决于哪个客户端或线程碰巧先执行的情形。有竞态条件的代码可能通过多次测试，却仍会出错。

- id: zxid
  lesson: versions
  en:
    name: Zxid
    forms: [zxid, czxid, mzxid]
    text: The number that ZooKeeper gives each change. A later change always has a larger zxid, anywhere in the tree.
  zh:
    name: ZXID（事务 ID）
    forms: [ZXID, czxid, mzxid, 事务 ID]
    text: ZooKeeper 给每次变更分配的编号。在整棵节点树中，越晚的变更 ZXID 越大。

- id: bug-finder
  lesson: versions
  en:
    name: Bug finder
    text: The playground's search for a run that fails a check. It tries different orders of steps and faults, and its verdict says how much it covered.
  zh:
    name: 缺陷查找器
    text: 本站的搜索工具。它尝试各种执行顺序和故障，寻找让检查失败的运行，并在结论中说明搜索的范围。

- id: transaction
  lesson: multi
  en:
    name: Transaction (multi)
    forms: [transaction]
    text: Several writes and version checks sent as one call to multi. Either all of them take effect or none does.
  zh:
    name: 事务（multi）
    forms: [事务]
    text: 通过一次 multi 调用提交的多个写操作和版本检查。它们要么全部生效，要么全部不生效。

- id: session-expiry
  lesson: ephemeral-loss
  en:
    name: Session expiry
    forms: [session expiry, expiry, expire, expired]
    text: ZooKeeper ends a session that has been silent for its timeout, and deletes its ephemeral nodes. The client may not learn of this until it reaches a server again.
  zh:
    name: 会话过期
    forms: [会话过期, 会话已过期, 会话已经过期]
    text: 超过会话超时时间没有收到消息，ZooKeeper 就结束该会话并删除它的临时节点。客户端可能要等到重新连上服务器才知道。

- id: disconnected
  lesson: session-states
  en:
    name: Disconnected
    text: The state of a client that has lost its connection. The library reconnects by itself, and until it does the client cannot tell whether its session is still alive.
  zh:
    name: 连接断开（Disconnected）
    forms: [连接断开, Disconnected]
    text: 客户端失去连接时的状态。客户端库会自动重连；重连之前，客户端无法确定会话是否仍然有效。

- id: connection-loss
  lesson: session-states
  en:
    name: Connection loss
    forms: [connection loss, ConnectionLoss, lost reply, lost request]
    text: The error of a call whose connection broke before a reply came. The server may or may not have carried the call out.
  zh:
    name: 连接丢失（ConnectionLoss）
    forms: [连接丢失, ConnectionLoss, 响应丢失, 请求丢失]
    text: 调用还没收到响应、连接就断开时得到的错误。服务器可能已经执行了这次调用，也可能没有。

- id: watch
  lesson: one-shot-watch
  en:
    name: Watch
    forms: ["a [watch]", "the [watch]", "its [watch]", "no [watch]", "new [watch]", one-time watch, one-shot watch]
    text: A request to be sent an event when a node changes. An ordinary watch is set by a read and fires once, so to hear of later changes the client must set it again.
  zh:
    name: 监听（Watch）
    forms: [监听, 一次性监听]
    text: 让 ZooKeeper 在节点变化时发来事件的请求。普通的监听随读取一起注册，只触发一次；要得知之后的变化，必须重新注册。

- id: data-watch
  lesson: watch-matrix
  en:
    name: Data watch
    text: A watch set by getData or exists. It fires when the node's data is set or the node is deleted, and with exists also when a missing node is created.
  zh:
    name: 数据监听
    text: 由 getData 或 exists 注册的监听，在节点数据被写入或节点被删除时触发。exists 还能监听不存在的节点被创建。

- id: child-watch
  lesson: watch-matrix
  en:
    name: Child watch
    text: A watch set by getChildren. It fires when a child is created or deleted, or the node itself is deleted, but not when a child's data changes.
  zh:
    name: 子节点监听
    text: 由 getChildren 注册的监听，在子节点被创建或删除、或节点本身被删除时触发。子节点的数据变化不会触发它。

- id: callback
  lesson: reads
  en:
    name: Asynchronous call
    forms: [asynchronous call, callback]
    text: A call that returns at once, without its result. The result is later passed to your callback, on the event thread.
  zh:
    name: 异步调用
    forms: [异步调用, 回调]
    text: 不等待结果、立即返回的调用。结果稍后在事件线程中传给你的回调。

- id: persistent-watch
  lesson: persistent-watch
  en:
    name: Persistent watch
    text: A watch set by addWatch, which stays after it fires. Changes made while the client is disconnected are never reported.
  zh:
    name: 持久监听
    text: 由 addWatch 注册、触发后仍然保留的监听。连接断开期间发生的变化不会补发。

- id: recursive-watch
  lesson: recursive-watch
  en:
    name: Recursive watch
    text: A persistent watch on a node and everything below it. It reports each node that is created, deleted or given new data, with that node's path.
  zh:
    name: 持久递归监听
    forms: [持久递归监听, 递归监听]
    text: 覆盖一个节点及其全部后代的持久监听。其中任何节点被创建、删除或写入数据，都会产生带有该节点路径的事件。

- id: registry
  lesson: service-registration
  en:
    name: Service registry
    forms: [service registry, registry, service registration]
    text: A part of the tree in which each running provider of a service keeps an ephemeral node with its address. A provider that dies stays listed until its session expires.
  zh:
    name: 注册中心
    forms: [注册中心, 服务注册]
    text: 节点树中的一部分，每个服务提供者在其中用临时节点登记自己的地址。提供者崩溃后，要等会话过期才会从中消失。

- id: service-discovery
  lesson: service-discovery
  en:
    name: Service discovery
    text: How a consumer finds a service's providers. It reads their addresses from the registry, and watches it to keep its list up to date.
  zh:
    name: 服务发现
    text: 服务消费者找到提供者的方式：从注册中心读取地址列表，并通过监听保持列表最新。

- id: distributed-lock
  lesson: same-name-lock
  en:
    name: Distributed lock
    text: A lock shared by processes on different machines, where synchronized cannot reach. ZooKeeper has no lock call, so clients build one from ephemeral nodes and watches.
  zh:
    name: 分布式锁
    text: 由不同机器上的进程共用的锁，synchronized 做不到这一点。ZooKeeper 没有加锁的调用，客户端用临时节点和监听来实现。

- id: critical-section
  lesson: same-name-lock
  en:
    name: Critical section
    text: Code that only one client or thread may run at a time. A lock exists to guard it.
  zh:
    name: 临界区
    text: 同一时刻只允许一个客户端或线程执行的代码。锁的作用就是保护临界区。

- id: lost-wake-up
  lesson: same-name-lock
  en:
    name: Lost wake-up
    text: A bug in which the awaited change happens just before the waiter starts to listen for it. The waiter may then wait for ever.
  zh:
    name: 唤醒丢失
    text: 一种缺陷：要等的变化恰好发生在等待者开始监听之前，等待者因此可能永远等下去。

- id: herd-effect
  lesson: herd
  en:
    name: Herd effect
    forms: [herd effect, herd]
    text: One change wakes every waiting client, though only one of them can go on. The others' requests are wasted work for the server.
  zh:
    name: 羊群效应
    forms: [羊群效应, 惊群效应]
    text: 一次变化唤醒了所有等待的客户端，却只有一个能继续执行，其余的请求白白增加服务器的负担。

- id: read-write-lock
  lesson: read-write-lock
  en:
    name: Read-write lock
    text: A lock that many readers may hold together, or one writer alone.
  zh:
    name: 读写锁
    text: 可以由多个读者同时持有，或者由一个写者独占的锁。

- id: leader-election
  lesson: leader-election
  en:
    name: Leader election
    text: Your clients choose one of themselves to do a job, and another when that one's session ends. It is separate from the election among ZooKeeper's own servers.
  zh:
    name: Master 选举
    text: 多个客户端选出其中一个来执行任务，它的会话结束后再选出另一个。这与 ZooKeeper 服务器之间的 Leader 选举是两回事。

- id: barrier
  lesson: double-barrier
  en:
    name: Barrier
    forms: [barrier, double barrier]
    text: A point at which clients wait until a condition holds, such as all of them having arrived. A double barrier makes them wait for one another both to start and to finish.
  zh:
    name: 屏障
    forms: [屏障, 双屏障]
    text: 让客户端停下来等待某个条件（如全部到齐）的位置。双屏障让它们在开始和结束时都互相等待。

- id: ensemble
  lesson: quorum
  en:
    name: Ensemble
    text: Several ZooKeeper servers, usually three or five, that each keep a copy of the same tree. A client is connected to one of them at a time.
  zh:
    name: 集群
    text: 各自保存同一棵节点树副本的多台 ZooKeeper 服务器，通常是三台或五台。客户端同一时刻只连接其中一台。

- id: leader-and-follower
  lesson: quorum
  en:
    name: Leader and follower
    forms: [follower]
    text: The roles of an ensemble's servers. The leader puts all writes in order; followers pass writes on to it, and answer reads from their own copies.
  zh:
    name: Leader 与 Follower
    forms: [Follower]
    text: 集群中服务器的角色。Leader 为所有写操作排序；Follower 把写请求转发给它，读请求则用自己的副本响应。

- id: quorum
  lesson: quorum
  en:
    name: Quorum (majority)
    forms: [quorum, majority]
    text: More than half of an ensemble's voting servers, such as two of three. A write succeeds only once a quorum has logged it.
  zh:
    name: 多数派（Quorum）
    forms: [多数派, Quorum, 过半]
    text: 集群中超过半数的有投票权的服务器，如三台中的两台。写操作被多数派记入日志后才算成功。

- id: partition
  lesson: quorum
  en:
    name: Network partition
    forms: [network partition, partition]
    text: A fault that splits machines into groups which cannot reach one another. At most one group has a quorum, and only that one can write.
  zh:
    name: 网络分区
    text: 把机器分成几组、彼此无法通信的故障。至多一组拥有多数派，也只有这一组能够写入。

- id: stale-read
  lesson: stale-read
  en:
    name: Stale read
    text: A read that returns old data, because the client's server has not yet applied the latest write. Calling sync first makes that server catch up with its leader.
  zh:
    name: 读到旧数据
    text: 客户端所连的服务器还没有应用最新的写操作，读取因此返回旧数据。先调用 sync 可以让这台服务器追上它的 Leader。

- id: fencing-token
  lesson: fencing
  en:
    name: Fencing token
    text: A number that rises with each new holder of a lock, and goes with its every write to the guarded resource. The resource refuses a number lower than one it has seen, and so shuts out a former holder.
  zh:
    name: 隔离令牌（fencing token）
    forms: [隔离令牌, fencing token]
    text: 锁每换一个持有者就变大的数字，随每次写入一起交给受保护的资源。资源拒绝比见过的更小的数字，从而挡住以前的持有者。

- id: curator
  lesson: curator-lock
  en:
    name: Curator
    text: Apache's Java library on top of ZooKeeper's client. It adds retries and the handling of connections, and ready-made locks, elections and caches.
  zh:
    name: Curator
    text: Apache 在 ZooKeeper 客户端之上封装的 Java 库，提供重试和连接管理，以及现成的锁、选举和缓存。

- id: acl
  lesson: acl
  en:
    name: ACL
    forms: [ACL, access control list]
    text: A node's access control list, which says who may read it, write it, create or delete its children, and change the list. Children do not inherit it.
  zh:
    name: ACL（访问控制列表）
    forms: [ACL, 访问控制列表]
    text: 规定谁可以读写节点、创建或删除它的子节点，以及修改这份列表。子节点不会继承父节点的 ACL。

- id: zab
  lesson: server-election
  en:
    name: ZAB
    forms: [ZAB, ZooKeeper Atomic Broadcast]
    text: ZooKeeper Atomic Broadcast, the protocol by which an ensemble's servers keep one tree. They elect a leader, take over its history, and then commit its writes in order.
  zh:
    name: ZAB 协议
    forms: [ZAB 协议, ZAB, 原子广播]
    text: ZooKeeper 原子广播协议，集群中的服务器靠它保持数据一致。它们先选出 Leader 并同步它的历史，再按顺序提交它发出的写入。

- id: vote
  lesson: server-election
  en:
    name: Vote
    forms: [votes, "a [vote]", "the [vote]", "its [vote]", "better [vote]", "every [vote]"]
    text: A message in which a server names the candidate that it wants as leader. Votes compare by the candidate's currentEpoch, then its last zxid, and then its id.
  zh:
    name: 选票
    text: 服务器用来表明自己支持谁当 Leader 的消息。选票先比候选者的 currentEpoch，再比最新的 ZXID，最后比编号（myid）。

- id: epoch
  lesson: server-election
  en:
    name: Epoch
    forms: [epoch, currentEpoch, acceptedEpoch]
    text: The number of a leader's term, and the first half of each zxid that it gives out. A server saves the highest that it has agreed to as acceptedEpoch, and the one whose history it holds as currentEpoch.
  zh:
    name: epoch（任期、纪元）
    forms: [epoch, currentEpoch, acceptedEpoch]
    text: 一任 Leader 的编号，也是它分配的 ZXID 的高 32 位。服务器把接受过的最大 epoch 存为 acceptedEpoch，把自己持有其历史的 epoch 存为 currentEpoch。

- id: round
  lesson: server-election
  en:
    name: Election round
    forms: [election round, logical clock, logicalclock]
    text: A counter that keeps one election's votes apart from another's, called logicalclock in ZooKeeper's source. Unlike the epoch, it is not saved, and starts again when a server restarts.
  zh:
    name: 选举轮次（逻辑时钟）
    forms: [选举轮次, 逻辑时钟, logicalclock]
    text: 用来区分各次选举的选票的计数器，源码里叫 logicalclock。它和 epoch 不同，不会存盘，服务器重启后从头开始。

- id: proposal
  lesson: broadcast
  en:
    name: Proposal
    text: A write, with its zxid, that the leader has sent to its followers. Each saves it in its log on disk, and then answers with an ACK.
  zh:
    name: 提案（Proposal）
    forms: [提案]
    text: Leader 分配了 ZXID 并发给 Follower 的写入。Follower 先把它记入磁盘上的日志，再回复 ACK。

- id: commit
  lesson: broadcast
  en:
    name: Commit
    forms: [commit, committed]
    text: The leader's decision that a write is final, made once a majority of the voters has acknowledged it. Each server then applies the write to its tree, where reads see it.
  zh:
    name: 提交（Commit）
    forms: [COMMIT, "被[提交]", "已[提交]", "已经[提交]", "未[提交]"]
    text: 过半的投票服务器回复 ACK 之后，Leader 宣布一次写入不再更改。各服务器随后把它应用到节点树，读请求才能看到。

- id: synchronisation
  lesson: recovery
  en:
    name: DIFF, TRUNC and SNAP
    forms: [DIFF, TRUNC, SNAP]
    text: The three ways in which a leader makes a joining server's history match its own. DIFF sends the missing writes, TRUNC cuts off extra ones, and SNAP sends the whole tree.
  zh:
    name: 数据同步（DIFF、TRUNC、SNAP）
    forms: [DIFF, TRUNC, SNAP, 差异化同步, 回滚同步, 全量同步]
    text: Leader 让加入的服务器与自己历史一致的三种方式。DIFF 补发缺少的写入，TRUNC 截掉多出的写入，SNAP 发送整棵节点树。

- id: orphan
  lesson: recovery
  en:
    name: Orphaned proposal
    forms: [orphaned proposal, orphan]
    text: A proposal that only its leader had logged when it stopped. It is committed if that server leads the next epoch, and discarded if the others begin one without it.
  zh:
    name: 孤儿提案
    text: Leader 停机时，只有它自己记入了日志的提案。如果下一任 Leader 仍是这台服务器，提案会被提交；如果其他服务器先进入新的 epoch，它就被丢弃。

- id: split-brain
  lesson: split-brain
  en:
    name: Split brain
    text: Two servers act as leader at once, because the old one has not yet noticed that it is cut off. Only the one with a majority can commit, but both answer reads.
  zh:
    name: 脑裂
    text: 旧 Leader 还没发现自己被隔离，于是同时有两台服务器以 Leader 自居。只有得到过半支持的那台能提交，但两台都会响应读请求。

- id: linearizable
  lesson: split-brain
  en:
    name: Linearizable
    text: Behaving as if there were one copy of the data, so that each call sees every write that succeeded before it began. ZooKeeper's writes are linearizable, and its reads are not, even after sync.
  zh:
    name: 线性一致性
    text: 表现得就像数据只有一份，每次调用都能看到在它开始之前成功的所有写入。ZooKeeper 的写入满足线性一致性，读取则不满足，即使先调用了 sync。

- id: observer
  lesson: observers
  en:
    name: Observer
    text: A server that keeps the tree and answers clients, but has no vote. It counts towards no majority, and hears of a write only once that is committed.
  zh:
    name: Observer（观察者）
    forms: [Observer, 观察者]
    text: 保存节点树并服务客户端、但没有投票权的服务器。它不计入过半，写入提交之后才会得知。

- id: voter
  lesson: observers
  en:
    name: Voter
    text: A server that takes part in elections and acknowledges proposals, which is any but an observer. A majority is counted among the voters alone.
  zh:
    name: 投票服务器
    text: 参加选举并为提案回复 ACK 的服务器，也就是除 Observer 之外的服务器。过半只在投票服务器里计算。
