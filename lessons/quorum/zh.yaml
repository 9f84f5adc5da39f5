title: 多台服务器
summary: ZooKeeper 自己也运行在多台服务器上。看看其中最多可以坏掉几台。
stages:
  watch:
    title: 过半才算数
    text: |
      单台服务器可能出故障，所以 ZooKeeper 通常由多台服务器组成**集群**。它们选出一台作为 **Leader**，其余的是 **Follower**。

      一次写入要被**过半**的服务器保存下来才算成功。这样的多数派也叫 **Quorum**。
  four:
    title: 四台服务器
    text: |
      三台服务器的集群能承受一台停机。这个集群有四台，其中两台即将停止，随后客户端 A 发起写入。
    question: 客户端 A 的写入会以什么结果结束？
    options:
      OK: 成功
      ConnectionLoss: ConnectionLoss
    hints:
      - 是否过半，要按全部服务器来算，已经停止的也算在内。
    solution: |
      结果是 `ConnectionLoss`。四台中的两台并没有过半。四台和三台一样只能承受一台故障，所以集群的服务器数量通常是奇数。
  five:
    title: 五台服务器
    text: |
      这个集群有五台服务器。你可以停止其中任意几台，再运行客户端 A 尝试写入。看看要停掉几台，写入才会失败。
    goal: 让客户端 A 的一次写入因为可用的服务器不过半而失败。
    hints:
      - 五台服务器至少要有三台才算过半。要停掉几台，剩下的才不足三台？
    solution: |
      停止任意三台服务器，再运行一次客户端 A。只停两台的话，写入仍然会成功。
  read-only:
    title: 只读模式
    text: |
      可用的服务器不过半时，它们通常会拒绝所有客户端。如果开启了**只读模式**，服务器仍会接受声明允许只读的新客户端。

      现在三台服务器停了两台。客户端 A 以这种模式连上最后一台，先读，再写。
    question: 客户端 A 的两次调用结果如何？
    options:
      OK-OK: 都成功
      OK-NotReadOnly: 只有读成功
      ConnectionLoss-ConnectionLoss: 都失败
    hints:
      - 每台服务器都有一份自己的节点树。哪种调用需要其他服务器参与？
    solution: |
      只有读成功。读取的是这台服务器自己的副本，数据可能已经过时。写入需要过半的服务器，所以以 `NotReadOnly` 失败。
  review-1:
    title: 复习：网络分区
    text: |
      本章最后有两道复习题。五台服务器之间的网络即将断成两半，这叫作**网络分区**。服务器 4 和 Leader（服务器 5）在一边，客户端 A 和服务器 1、2、3 在另一边。
    question: 集群稳定之后，客户端 A 的下一次写入会以什么结果结束？
    options:
      OK: 成功
      ConnectionLoss: ConnectionLoss
    hints:
      - 哪一边的服务器过半？没有原来的 Leader，它们还能工作吗？
    solution: |
      写入成功。五台中的三台已经过半，这一边会选出新的 Leader。另一边没有过半，不接受任何写入。
  review-2:
    title: 复习：长时间停机
    text: |
      客户端 A 拥有临时节点 `/alive`，会话超时时间是 10 秒。三台服务器停了两台，其中一台在一分钟后恢复。客户端 A 使用 3.8 版的客户端库，一直在尝试重连。
    question: 之后 /alive 还在吗？
    options:
      gone: 已经消失
      kept: 还在
    hints:
      - 结束会话和写入一样，也是一次变更。变更需要什么条件？
    solution: |
      还在。不过半就无法做任何变更，会话也就不会过期。新的 Leader 会为每个会话重新计时。（3.9.3 及以后的客户端库会自行放弃会话，节点将在一个超时时间之后消失。）
notes:
  begin: 客户端 A 只会连接这三台服务器中的一台。每台服务器都保存着一份自己的节点树。
  copied: 客户端 A 创建了一个节点。它所连的服务器把写请求转给 Leader，再由 Leader 发给所有服务器。
  majority: 客户端 A 写入“a”。三台服务器中至少两台把这次写入存到磁盘后，它才会收到响应。
  first-stops: 服务器 2 停止了，剩下的两台仍然过半。
  one-down: 客户端 A 写入“b”，没有察觉任何异常。服务器上每个带编号的小方块，都是它已写入日志的一次变更。
  two-down: 服务器 3 也停止了。服务器 1 本身正常，但只剩它一台，所以它不再提供服务。
  refused: 客户端 A 写入“c”失败了。服务器 1 无法知道另外两台是停机了，还是仍在工作，只是联系不上。
  back: 服务器 2 恢复了，两台服务器重新过半。它们选出 Leader，开始新的任期（epoch），客户端 A 也重新连上了。
  again: 客户端 A 成功写入了“d”。失败的“c”不会被自动重试，除非客户端 A 自己再写一次。
  four-up: 四台服务器都在运行，客户端 A 已经写入了“a”。
  half: 两台服务器在运行，两台已停止。
  no-gain: 客户端 A 的写入失败了，因为刚好一半不算过半。
  three-of-five: 五台中的三台已经过半，客户端 A 仍然可以写入。
  two-of-five: 客户端 A 的写入失败了。五台服务器能承受两台故障，三台就不行了。
  split: 原来的 Leader 在少数派一边，所以它不再担任 Leader。另外三台服务器选出了新的 Leader。
  one-side: 客户端 A 写入成功。最多只有一边能够过半，所以两边绝不会各自接受相互冲突的写入。
  mended: 网络恢复了。服务器 4 和 5 以 Follower 的身份重新加入，并补上落下的数据。
  two-stopped: 只有服务器 1 还在运行。客户端 B 的会话是之前建立的，不过半就无法恢复。
  read-only: 客户端 A 以只读模式连上了，它的会话只有服务器 1 知道。
  maybe-old: 客户端 A 读到的是服务器 1 所知道的最后一个值，其他服务器上也许有更新的值。
  no-write: 客户端 A 的写入被拒绝了。
  no-quorum: 可用的服务器已不过半，客户端 A 的连接断开了。
  frozen: 一分钟过去了，/alive 还在。只有 Leader 才能结束会话，而现在没有 Leader。
  kept: 客户端 A 重新连上了，会话和节点都还是原来的。
traces:
  three: 三台服务器
  four: 四台服务器
  five: 五台服务器
  split: 网络分区
  outage: 长时间停机
  read-only: 只读模式
labels:
  calls: 客户端 A 对 /config 的调用结果
  three: 三台
  four: 四台
  five: 五台
  read-only: 只读
remember:
  - 写入需要全部服务器中**过半**的同意。三台能承受一台故障，五台能承受两台。
  - 集群的 Leader 是 ZooKeeper 自己的一台服务器，与你的客户端之间选出的 Master 无关。后面有一章专门讲[服务器如何选出 Leader](../server-election/)。
  - 不过半时，任何写入都无法进行，服务器也不会让会话过期。
  - 在**连接串**（构造方法的第一个参数）中列出所有服务器，客户端才能换到另一台。
practice: |
  在一台机器上就能运行三台服务器。把下面的内容保存为 `conf/zoo1.cfg`：

  ```properties
  tickTime=2000
  initLimit=10
  syncLimit=5
  dataDir=data1
  clientPort=2181
  clientPortAddress=127.0.0.1
  admin.enableServer=false
  server.1=127.0.0.1:2881:3881
  server.2=127.0.0.1:2882:3882
  server.3=127.0.0.1:2883:3883
  ```

  把它复制为 `zoo2.cfg` 和 `zoo3.cfg`，数据目录分别改为 `data2` 和 `data3`，客户端端口改为 2182 和 2183。每台服务器从名为 `myid` 的文件中读取自己的编号。先停掉已经在运行的服务器，然后执行：

  ```sh
  for n in 1 2 3; do
    mkdir -p data$n && echo $n > data$n/myid
    bin/zkServer.sh start conf/zoo$n.cfg
  done
  bin/zkServer.sh status conf/zoo3.cfg
  ```

  几秒之后，`status` 会显示 `Mode: leader` 或 `Mode: follower`。用 `bin/zkCli.sh -server 127.0.0.1:2181,127.0.0.1:2182,127.0.0.1:2183` 连接集群。

  用 `bin/zkServer.sh stop conf/zoo1.cfg` 停掉一台，写入仍然正常。再停掉一台，剩下的那台就不再提供服务了。
