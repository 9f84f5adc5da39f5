title: 版本
summary: 安全地更新和删除，再看一个形同虚设的版本检查如何弄丢更新。
stages:
  watch:
    title: 没人改过，我才写
    text: |
      每个节点都有**版本**，从 0 开始，每写一次加一。

      写入或删除时可以指明期望的版本，如果对不上，调用就以 `BadVersion` 失败。版本 -1 表示“哪个版本都行”。

      A 和 B 各给计数器加一。它们用的 `update` 函数在教程里很常见：先查版本，再带着它写入。
  break:
    title: 弄丢一次更新
    text: |
      这里每次写入都带着版本，看起来很安全。但想一想：这个版本是什么时候查到的？

      用各客户端卡片上的**单步**来决定谁先走。
    goal: 让两次写入都成功，计数器却只到 11。
    hints:
      - 让两个客户端都先读到 10，再开始写。
      - 等 A 执行完，再让 B 调用 `exists`。
    solution: |
      两者都读到 10，A 写入 11。B 这时才去查版本，查到的是新版本，于是它的 11 也被接受了。
  fix:
    title: 用读到的那个版本
    text: |
      版本只能保护和它一起读到的数据。请修改代码，让每个客户端的加一都算数。

      直接在**程序**一栏里修改，它下方的 **API 参考**列出了所有调用。改好后，**找错器**会尝试所有可能的执行顺序。
    goal: 无论步骤如何交错，每次写入都恰好加一，计数器最终是 12。
    hints:
      - "`get_data` 的结果里除了 `.data`，还有 `.stat`。"
      - "`BadVersion` 说明有人抢先了。用 `while True` 循环，从读取开始重来。"
    solution: |
      用一次调用同时读出数据和版本，再带着这个版本写入。遇到 `BadVersion` 就重新读取再试。
  reborn:
    title: 版本相同，节点却换了
    text: |
      A 看到某个节点的版本是 0，正准备带着这个版本删除它。可就在这期间，B 删掉了这个节点，又在同一路径上建了一个自己的。
    question: A 的删除会怎样？
    options:
      BadVersion: 失败，得到 BadVersion
      NoNode: 失败，得到 NoNode
      OK: 把 B 的节点删掉
    hints:
      - 新节点的版本是多少？
    solution: |
      B 的节点被删掉了。版本会从 0 重新开始，所以靠它分不清原来的节点和顶替它的节点。
notes:
  begin: 计数器的值是 10，版本是 0。加两次应该得到 12。
  fetched: A 已经算出了 11，现在又查到了版本。
  raised: 版本对得上，写入成功，版本随之加一。
  twelve: 结果是 12，没错。不过 A 和 B 这次完全没有交错。
  both-read: 两者都读到了 10，都打算写入 11。
  too-fresh: B 的 10 来自版本 0，它要带上的版本却是 1。
  lost-update: 两者都报告成功，却有一次加一凭空消失了。
  same-version: 这一次两者看到的都是版本 0。
  refused: 版本检查拦住了这次写入。可 B 没有重试，它的加一就没做成。
  told: B 带的是读到 10 时的版本，于是被拒绝，什么也没丢。
  retried: B 重新读取，在 A 的 11 上加了一。
  any-version: 版本传 -1，不管当前是什么版本都照写。现在节点的版本是 1，长度是 8 字节。
  same-bytes: 写入相同的内容也算写入：版本照样增加，watch 照样触发。
  not-empty: 节点还有子节点时，传 -1 也删不掉。
  read-too-late: 示例去读自己刚删掉的节点，得到了 NoNode。
  hollow: 根本没有东西可删，这个函数却照样报告成功。
  went: 节点在两次调用之间没了。事先检查并不能避免 NoNode。
  saw-zero: A 看到的版本是 0。
  new-node: 路径还是那个路径，节点已经不是那个节点了。
  wrong-node: 新节点的版本也是 0。A 删掉了一个它从没见过的节点。
traces:
  calm: 一先一后
  taught: 丢失的更新
  conflict: 遇到 BadVersion 却不重试
  corrected: 发生冲突，然后重试
  edges: 用 -1 写入和删除
  absent: 什么都没做却报告成功
  gone: 中途被别人删除
  reborn: 版本从头开始
labels:
  "True": 成功
  edges: 边界情况
  no-lost-update: 每次写入都加一
  all-counted: 每个客户端都计入一次
  lost: 有一次写入成功了，却没有在前一个值上加一。
  miscounted: 每个客户端都应恰好写一次 /count，而且客户端至少要有两个。
  ledger: 谁对 /count 做了什么
  read: 读到
  wrote: 写入
remember:
  - 写入时要带**和数据一起读到**的版本。事后再查的版本什么也保护不了。
  - 遇到 `BadVersion` 就重新读取再试。传 -1 则完全不检查。
  - 每次写入都会增加版本，哪怕内容相同。重新创建的节点从 0 开始。
java:
  - byte[] data = zk.getData(path, false, stat)
  - zk.setData(path, newData, stat.getVersion())
  - zk.delete(path, stat.getVersion())
  - catch (KeeperException.BadVersionException e)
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

  要在 Java 中使用 ZooKeeper，请在 `pom.xml` 中加入下面的依赖，然后连接 `127.0.0.1:2181`：

  ```xml
  <dependency>
    <groupId>org.apache.zookeeper</groupId>
    <artifactId>zookeeper</artifactId>
    <version>3.9.3</version>
  </dependency>
  ```
