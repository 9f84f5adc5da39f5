title: 版本号
summary: 两个客户端更新同一个计数器。看看更新是怎么丢失的，再写出不会丢失更新的代码。
stages:
  watch:
    title: 带版本号写入
    text: |
      每个节点都有一份状态信息，叫作 **Stat**。其中的**版本号**从 0 开始，每写一次加一。

      写入时要指定期望的版本号，-1 表示不限。版本号对不上，写入就以 `BadVersion` 失败。
  break:
    title: 让更新丢失
    text: |
      每个客户端都是先读计数器，再查版本号，最后写入。这看起来很安全，但另一个客户端可以插在这几次调用之间执行。这种结果取决于执行先后的缺陷，叫作**竞态条件**。
    goal: 让两次写入都成功，但计数器只加到 11。
    hints:
      - 让两个客户端都先读到 10，再开始写入。
      - 等客户端 A 写完，再让客户端 B 去查版本号。
    solution: |
      把客户端 A 和客户端 B 各运行一次，让它们都读到 10。再运行客户端 A 两次，它写入 11。最后运行客户端 B 两次：它查到的是新版本号，所以它的 11 也被接受了。
  fix:
    title: 修正计数器
    text: |
      版本号只能保护和它一起读到的数据。请修改 {{`addOne`|`add_one`}}，做到既不丢失更新，也没有客户端中途放弃。

      检查你的修改时，**缺陷查找器**会尝试所有可能的执行顺序。
    goal: 无论执行顺序如何，即使其他客户端连续十次抢先写入，每个客户端也都恰好加一。
    hints:
      - "{{创建一个 `new Stat()`，代替 `null` 传给 `getData`，调用会把它填好|`get_data` 的结果里除了 `.data` 还有 `.stat`}}，所以不再需要 `exists`。"
      - "`BadVersion` 说明别的客户端先写了。请用循环从读取开始重来，直到写入成功。"
    solution: |
      用一次调用同时读出数据和版本号，再带着这个版本号写入。如果得到 `BadVersion`，就重新读取再试，直到成功为止。最多只试十一次也能通过这里的检查，但竞争更激烈时，这样的客户端就会中途放弃。
  reborn:
    title: 节点被替换
    text: |
      删除时也要指定版本号。客户端 A 看到某个节点的版本号是 0，正准备按这个版本号删除它。在这期间，客户端 B 删掉了这个节点，又在同一路径上创建了自己的节点。
    question: 客户端 A 的删除会怎样？
    options:
      BadVersion: 失败，得到 BadVersion
      NoNode: 失败，得到 NoNode
      OK: 删掉客户端 B 的节点
    hints:
      - 新节点的版本号是多少？
    solution: |
      客户端 B 的节点被删掉了。新节点的版本号又从 0 开始，所以靠版本号分不清原来的节点和替换它的节点。
  zxid:
    title: 每次变更都有编号
    text: |
      ZooKeeper 把所有节点上的所有变更排成同一个顺序。每次变更都会得到一个比以前都大的编号，叫作 **ZXID**（事务 ID）。与版本号不同，ZXID 不会从 0 重新开始。
  review-1:
    title: 复习：相同的数据
    text: |
      本章最后有三道复习题。客户端 A 刚刚创建了 `/note`，内容是“hello”。现在它要再往里写一次“hello”。
    question: 之后 /note 的版本号是多少？
    options:
      0: "0"
      1: "1"
      2: "2"
    hints:
      - 版本号统计的是不同的值，还是写入的次数？
    solution: |
      版本号是 1。节点创建时版本号为 0，此后每写一次就加一，即使数据没有变化。
  review-2:
    title: 复习：删除
    text: |
      客户端 A 创建了 `/note`，又写入过一次，其他客户端都没有动过它。现在客户端 A 指定版本号 0 来删除它。
    question: 这次删除会怎样？
    options:
      BadVersion: 失败，得到 BadVersion
      OK: 节点被删除
      NoNode: 失败，得到 NoNode
    hints:
      - ZooKeeper 只比较两个数字，不关心上一次是谁写的。
    solution: |
      失败，得到 `BadVersion`。节点的版本号已经是 1，即使那次写入是客户端 A 自己做的也一样。
  review-3:
    title: 复习：同一个路径
    text: |
      客户端 A 创建的 `/note` 是临时节点，而且一直没有删掉。现在客户端 A 关闭会话，随后客户端 B 尝试创建 `/note`。
    question: 客户端 B 的创建会怎样？
    options:
      NodeExists: 失败，得到 NodeExists
      OK: 节点创建成功
      BadVersion: 失败，得到 BadVersion
    hints:
      - 临时节点能存在多久？
    solution: |
      创建成功。客户端 A 的节点随会话一起消失，路径就空出来了。第一课里的网店正是这样交接工作的。
notes:
  begin: /count 的值是 10，版本号是 0。客户端 A 和 B 各加一，结果应该是 12。
  read-ten: 客户端 A 读到了 10，所以它要写入 11。
  fetched: 客户端 A 调用 exists，得到了节点的 Stat，其中的版本号是 0。
  raised: 客户端 A 指定版本号 0 写入 11。版本号一致，写入成功，版本号变为 1。
  read-eleven: 客户端 B 这时才开始，读到了 11。
  fetched-one: 客户端 B 查到版本号是 1。
  twelve: /count 的值是 12，结果正确。不过这一次两个客户端并没有同时执行。
  both-read: 客户端 A 和客户端 B 都读到了 10，都准备写入 11。
  too-fresh: 客户端 B 的 10 是在版本号为 0 时读到的，它现在查到的版本号却是 1。
  lost-update: 客户端 B 用 11 覆盖了客户端 A 的 11。两次写入都成功了，却丢失了一次更新。
  same-version: 这一次客户端 A 和客户端 B 查到的版本号都是 0。
  refused: 客户端 B 的写入被拒绝了。它没有重试，所以这次加一没有生效。
  told: 客户端 B 指定的是读到 10 时的版本号，所以写入被拒绝，没有覆盖任何数据。
  retried: 客户端 B 重新读取，在客户端 A 的 11 上加了一。
  any-version: 客户端 C 用版本号 -1 写入，它与任何版本号都匹配。
  same-bytes: 客户端 C 再次写入相同的数据。版本号照样增加，节点上的监听也照样触发。
  not-empty: /path/to 还有子节点，即使版本号传 -1 也删不掉。
  read-too-late: 客户端 C 去读自己刚删掉的节点，得到了 NoNode。
  hollow: 客户端 A 没有找到要删除的节点，却照样报告成功。
  went: 客户端 A 事先检查过，但节点在两次调用之间消失了，删除以 NoNode 失败。
  saw-zero: 客户端 A 看到的版本号是 0。
  new-node: 客户端 B 在同一路径上换成了自己的节点。
  wrong-node: 客户端 A 删掉了一个它从没见过的节点，因为新节点的版本号也是 0。
  two-nodes: 客户端 A 将创建两个节点，修改其中一个，再把另一个删除后重建。
  czxid: /a 的 Stat 用 czxid 记录创建它的那次变更的 ZXID。
  next-zxid: /b 创建得更晚，所以它的 czxid 更大。
  mzxid: /a 的数据变了。它的 mzxid 是最近这次写入的 ZXID，czxid 则保持不变。
  b-deleted: 客户端 A 删除了 /b，这次变更同样有自己的 ZXID。
  b-again: 新的 /b 和旧的一样，版本号也是 0，但它的 czxid 更大。靠这一点就能区分它们。
  noted: 客户端 A 即将写入与 /note 现有内容相同的文本。
  still-a-write: /note 的版本号变成了 1。写入相同的数据也算一次写入。
  rewritten: 客户端 A 即将指定版本号 0 删除 /note。
  delete-refused: /note 的版本号是 1，所以删除被拒绝了。
  left: 客户端 A 即将关闭会话。
  note-gone: 客户端 A 的会话结束了，它的临时节点也随之消失。
  name-free: 客户端 B 创建了新的 /note。
traces:
  calm: 一先一后
  taught: 更新丢失
  conflict: 遇到 BadVersion 却不重试
  corrected: 发生冲突后重试
  edges: 用 -1 写入和删除
  absent: 什么都没做却报告成功
  gone: 中途被别人删除
  reborn: 节点被替换
  zxids: 每次变更都有编号
  same-bytes: 写入相同的数据
  old-version: 用版本号 0 删除
  review: 在同一路径上创建
labels:
  "True": 成功
  success: 成功
  edges: 删除
  zxids: ZXID
  review: 复习
  no-lost-update: 每次写入都加一
  all-counted: 每个客户端恰好加一
  lost: 有一次写入成功了，却没有在前一个值上加一。
  miscounted: 所有客户端都执行完了，但 /count 增加的数量与它们应当统计的访问次数不符。
  ledger: 各客户端对 /count 做了什么
  read: 读到
  wrote: 写入
  stats: 各节点的 Stat
remember:
  - 写入时要带上**和数据一起读到**的版本号。遇到 `BadVersion` 就重新读取再试。
  - 版本号传 -1 表示不做检查，可能覆盖其他客户端的写入。
  - 重新创建的节点，版本号又从 0 开始。每次变更还有一个 **ZXID**，它只增不减。
practice: |
  从 zookeeper.apache.org 下载二进制发行包并解压（需要先安装 Java），然后把下面的内容保存为 `conf/zoo.cfg`：

  ```properties
  tickTime=2000
  dataDir=data
  clientPort=2181
  clientPortAddress=127.0.0.1
  admin.enableServer=false
  ```

  用 `bin/zkServer.sh start` 启动服务器，再用 `bin/zkCli.sh` 打开命令行，依次输入 `>` 后面的命令：

  ```zkcli
  > create /count 10
  Created /count
  > set -v 0 /count 11
  > set -v 0 /count 12
  version No is not valid : /count
  > get /count
  11
  ```

  `-v` 用来指定期望的版本号，所以第二次 `set` 被拒绝了。`stat /count` 可以查看节点的 Stat。

  要在 Java 中使用 ZooKeeper，请在 `pom.xml` 中加入下面的依赖，并把课程代码里的 `Playground.hosts()` 换成 `"127.0.0.1:2181"`。

  ```xml
  <dependency>
    <groupId>org.apache.zookeeper</groupId>
    <artifactId>zookeeper</artifactId>
    <version>3.9.3</version>
  </dependency>
  ```
