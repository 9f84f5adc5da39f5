title: 顺序节点锁
summary: 让等待者用带序号的节点排队，每次释放只唤醒下一个。
stages:
  watch:
    title: 用节点排队
    text: |
      如果等待者都监听同一个节点，每次释放都会唤醒所有等待者；排队则只唤醒下一个。

      每个客户端创建一个**临时顺序节点**，序号最小的持有锁，其余的各自监听自己的**前一个节点**。
  break:
    title: 同时有两个持有者
    text: |
      在这段代码中，前一个节点一被删除，等待者就开始执行业务。

      接下来运行哪个客户端、让哪个客户端出故障，都由你决定。
    goal: 让两个客户端同时处于临界区，而且它们的节点都还在。
    hints:
      - 释放锁会删除节点。临时节点还会因为什么而消失？
      - 运行客户端 A，让它停在临界区中，再让客户端 B 和客户端 C 排到它后面。
      - 让客户端 B 崩溃，等它的会话过期，再让客户端 C 处理事件。
    solution: |
      运行客户端 A 三次、客户端 B 四次、客户端 C 四次。让客户端 B 崩溃，让时间过去 12 秒。再点两次客户端 C 的“处理”。

      客户端 B 的节点随会话一起消失，于是客户端 C 进入了临界区，而客户端 A 还在里面。
  fix:
    title: 重新检查队列
    text: |
      节点被删除，并不能证明轮到了自己。前一个节点也可能恰好在注册监听之前消失，这时这段代码要么永远等待，要么中途放弃，把自己的节点留在队列里。

      请修改 {{`runLocked`|`order`}}。
    goal: 各客户端轮流执行业务，各执行一次，最后队列为空。即使有一个客户端崩溃也是如此。
    hints:
      - 怎样才能确认自己持有锁？只有把子节点列表排序，看到自己的节点排在第一。
      - 让 Watcher 只{{对新建的 `CountDownLatch` 调用 `countDown()`|打开一个新建的 `latch()`}}，业务逻辑留在主线程中执行。
      - 把获取列表和等待放进循环。如果 {{`getData`|`get_data`}} 得到 `NoNode`，不要等待，直接进入下一轮。
    solution: |
      节点只创建一次。然后获取子节点列表并排序：自己排在第一，就执行业务并删除节点；否则监听前一个节点并等待。收到任何事件或得到 `NoNode` 后，都重新获取列表。
  review-1:
    title: 复习：提前释放
    text: |
      这是修正后的代码。客户端 B 已经读取了队列，正准备监听客户端 A 的节点。

      可是客户端 A 刚刚释放了锁。
    question: 客户端 B 的 {{getData|get_data}} 调用会怎样？
    options:
      ok: 调用成功，监听立即触发
      NoNode: 调用失败，不会注册监听
      none: 一直阻塞到节点出现为止
    hints:
      - 哪个读操作可以在不存在的节点上注册监听？
    solution: |
      调用失败，得到 `NoNode`，也不会注册监听。之后不会有任何事件，所以客户端 B 不能等待，必须重新读取队列。
  review-2:
    title: 复习：持有者崩溃
    text: |
      客户端 A 持有锁，客户端 B 和客户端 C 在等待。会话超时时间都是 10 秒。

      现在客户端 A 崩溃。
    question: 客户端 B 什么时候被唤醒？
    options:
      at-once: 立即
      never: 永远不会
      at-expiry: 大约 10 秒后
    hints:
      - 服务器什么时候删除临时节点？
    solution: |
      大约 10 秒后。服务器无法区分崩溃和网络缓慢，所以客户端 A 的节点要保留到会话过期。在此之前，谁都无法获取锁。
notes:
  begin: 三个客户端各需要一个订单号。/locks02 的子节点就是队列，现在是空的。
  ticket: 客户端 A 创建了自己的节点，ZooKeeper 在名字后面加上了序号。
  holds: 客户端 A 的节点序号最小，所以它持有锁，已进入临界区。
  watches: 客户端 B 排在第二，于是监听客户端 A 的节点。子节点列表是无序的，客户端要自己排序。
  chain: 客户端 C 监听它的前一个节点，也就是客户端 B 的节点。
  hand-over: 客户端 A 删除节点，释放了锁。只有客户端 B 收到事件。
  in-watcher: 客户端 B 在 Watcher 中进入了临界区。
  calm-end: 三个客户端都轮到了一次，队列也空了。这一次锁起到了作用。
  crashed: 客户端 B 在等待时崩溃了。它的节点会保留到会话过期。
  expired: 客户端 B 从未持有锁，它的节点却消失了。客户端 A 仍在临界区中。
  no-second-look: 客户端 C 把 NodeDeleted 当成“轮到自己了”，没有重新读取队列。
  two-holders: 客户端 C 进入了临界区，而客户端 A 还在里面，锁有了两个持有者。
  not-first: 客户端 B 发现自己不是第一个，正准备再读取一次队列。
  now-first: 客户端 B 这次排在第一，所以没有注册监听，却仍然开始等待。
  hung: 客户端 B 永远不会被唤醒，客户端 C 只能在它后面等待。
  about-to-watch: 客户端 B 已决定监听客户端 A 的节点，但还没有注册监听。
  gave-up: 客户端 B 得到 NoNode，因为节点已经消失。它既没有执行业务，也没有删除自己的节点，就答复了“成功”。
  leaked: 客户端 B 的会话还在，节点就不会消失。客户端 C 将永远等待。
  second-look: 客户端 C 重新读取队列，发现客户端 A 还在前面，接下来改为监听客户端 A 的节点。
  safe: 客户端 C 直到从列表中看到自己排在第一，才进入临界区。
  no-node: 客户端 B 得到 NoNode，监听没有注册上。
  straight-in: 客户端 B 重新读取队列，发现自己排在第一，于是进入临界区。
  holder-gone: 客户端 A 崩溃了，但它的节点仍排在队首。
  still-queued: 4 秒过去了。客户端 A 的会话还没有过期，其他客户端只能继续等待。
  holder-expired: 客户端 A 的会话过期，服务器删除了它的节点。客户端 B 的监听随之触发。
  taken-over: 客户端 B 重新读取了队列，现在由它持有锁。
traces:
  calm: 一切顺利时
  taught: 两个持有者
  hang: 等待者永远不被唤醒
  leak: 节点被遗留
  corrected: 等待者崩溃，锁依然有效
  early-release: 提前释放
  holder-crashes: 持有者崩溃
labels:
  in-time: 每个客户端先执行业务，再答复
  served: 每个运行中的客户端都获取一次锁
  empty: 没有遗留节点
  answered-early: 有客户端在业务执行完之前就答复了 Web 请求。
  unserved: 有客户端仍在运行，却始终没有执行业务。
  twice: 有客户端多次执行了业务。
  no-session: 有客户端的会话结束了，而服务的其他部分还要使用这个会话。
  left-behind: 已经没有客户端在执行业务，队列里却还留着节点。
  order id: 领订单号
  error logged; answering success: 记下错误，仍返回成功
remember:
  - 子节点列表是无序的，要按序号排序。
  - 事件只说明发生了变化，不表示轮到了自己。每次收到事件都要**重新读取队列**。
  - 前一个节点可能在注册监听之前就消失。得到 `NoNode` 时应当重新检查。
  - 在自己的线程中执行业务。在 Watcher 中执行，会阻塞这个客户端的所有其他事件。
practice: |
  在两个窗口中分别运行 `bin/zkCli.sh`，在第一个窗口输入 `1>` 后面的命令，在第二个窗口输入 `2>` 后面的命令。选项 `-e` 表示临时节点，`-s` 表示顺序节点，`-w` 表示注册监听。

  ```zkcli
  1> create /locks
  Created /locks
  1> create -e -s /locks/lock- first
  Created /locks/lock-0000000000
  2> create -e -s /locks/lock- second
  Created /locks/lock-0000000001
  2> get -w /locks/lock-0000000000
  first
  1> delete /locks/lock-0000000000
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDeleted path:/locks/lock-0000000000
  2> ls /locks
  [lock-0000000001]
  ```

  现在第二个窗口的节点排在第一，锁归它持有。命令行会对 `ls` 的输出排序，Java 的 `getChildren` 则不会。
