title: ready 节点
summary: 在其他客户端修改期间，正确读取一组相互关联的节点。
stages:
  watch:
    title: 两个节点，一个地址
    text: |
      数据库地址保存在 `/db/host` 和 `/db/port` 两个节点中，客户端 B 要写两次才能改完。

      **ready 节点**只在这组数据完整时存在：客户端 B 先删除 `/db/ready`，改完再重新创建。读取方要等它出现。
  break:
    title: 一半旧，一半新
    text: |
      客户端 A 先检查 ready 节点，再读取两个值。客户端 B 要把地址从 `east:1001` 改为 `west:2002`。执行顺序由你决定。
    goal: 只运行客户端自己的代码，让客户端 A 返回的主机和端口分别来自两个不同的地址。
    hints:
      - 客户端 A 只检查一次 ready 节点。检查之后可能发生什么？
      - 先让客户端 A 检查 ready 节点并读取主机，再让客户端 B 写入两个值。
    solution: |
      1. 运行客户端 A 两次。它发现 ready 节点存在，并读到旧主机。
      2. 运行客户端 B 三次。它删除 ready 节点，并写入两个新值。
      3. 运行客户端 A 一次。它读到新端口，返回 `east:2002`。
  again:
    title: 再检查一次
    text: |
      这段代码在读取之后会再检查一次 ready 节点，如果不存在就从头再来。

      客户端 A 读取主机之后，客户端 B 完成了全部修改，接着客户端 A 读取了端口。下一步是第二次检查。
    question: 客户端 A 会返回哪个地址？
    options:
      "east:1001": east:1001
      "west:2002": west:2002
      "east:2002": east:2002
    hints:
      - 客户端 B 已经改完了。`exists` 会返回什么？
    solution: |
      `east:2002`，一个从未存在过的地址。两次检查时 ready 节点都存在，但已不是同一个节点：客户端 B 在这期间删除了它，又创建了一个新的。
  fix:
    title: 还是同一个节点吗
    text: |
      第二次检查必须确认 ready 节点还是原来那一个，而不只是路径相同。请修改 `read`，使它在节点被替换时从头再来。
    goal: 无论执行顺序如何，read 返回的主机和端口都是一起发布的。客户端 B 最多修改两次地址，也可能不修改。本环节没有故障。
    hints:
      - Stat 中的哪个字段能区分路径相同的两个节点？新节点的版本号总是 0。
      - "`awaitReady` 会返回它看到的 Stat。把它保存下来，第二次 `exists` 返回的 Stat 也要保存。"
      - 只有第二个 Stat 不为 null，且两者的 `getCzxid()` 相同时才返回。
    solution: |
      保存 `awaitReady` 返回的 Stat。读取之后再调用一次 `exists`，只有节点存在且 `czxid` 不变时才返回。客户端 B 写入前一定会先删除 ready 节点，所以这期间不可能发生过写入。
notes:
  begin: 当前地址是 east:1001，/db/ready 存在。客户端 B 即将把地址改为 west:2002。
  withdrawn: 客户端 B 删除了 /db/ready，表示修改正在进行。
  half: 客户端 B 写入了新主机。端口还是旧的，两者暂时不匹配。
  missing: 客户端 A 发现 ready 节点不存在，所以暂不读取。
  waits: 客户端 A 在这个尚不存在的节点上注册了监听，开始等待。
  whole: 客户端 B 写入了新端口。
  ready: 客户端 B 重新创建了 /db/ready，客户端 A 的监听随之触发。
  woken: 客户端 A 的 Watcher 调用了 countDown()，主线程可以继续了。
  found: 客户端 A 再次检查，这一次 ready 节点存在。
  host: 客户端 A 读到了新主机。
  new-pair: 客户端 A 读到了新端口，返回 west:2002。它没有读到修改了一半的数据。
  checked: 客户端 A 发现 ready 节点存在，于是开始读取。
  old-host: 客户端 A 读到了旧主机 east。
  changed: 客户端 B 删除了 ready 节点，并写入了两个新值。客户端 A 不会再检查。
  mixed: 客户端 A 读到了新端口，返回 east:2002。这个地址从未存在过。
  port-read: 客户端 A 已读完主机和端口，即将再次检查 ready 节点。
  back: 客户端 A 发现 ready 节点存在，于是返回 east:2002。但这个节点是新创建的。
  first-czxid: 客户端 A 发现 ready 节点存在，并记下了它的 czxid。
  other-czxid: 客户端 A 发现 ready 节点的 czxid 变了。它丢弃读到的值，从头再来。
  same-czxid: 客户端 A 在读取前后看到的是同一个 ready 节点，于是返回 west:2002。
traces:
  calm: 读取方等待修改完成
  taught: 修改发生在两次读取之间
  twice: 再检查一次
  corrected: 读取方从头再来
labels:
  twice: 检查两次
  matching: 主机和端口相互匹配
  answered: 客户端 A 拿到地址
  published: 节点最终保持客户端 B 写入的状态
  mismatched: 客户端 A 返回的主机和端口从未一起发布过。
  no-address: 客户端 B 已经没有要修改的内容，客户端 A 却始终没有拿到地址。
  disturbed: 运行结束时，/db 下的节点与客户端 B 所做的修改不符。
  addresses: 数据库地址
  stored: 节点中的值
  returned: 客户端 A 返回的值
remember:
  - 两次读取发生在两个时刻，其他客户端可能在这之间写入。
  - ready 节点告诉读取方一组节点是完整的。读取之前**和**之后都要检查它。
  - 节点删除后重建，`czxid` 会变，版本号却仍从 0 开始。
  - 只靠 Watcher 设置标志位是不够的，因为事件线程可能比主线程执行得晚。
  - 如果数据不大，把它们全部放在一个节点中会更简单。
