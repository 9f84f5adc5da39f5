title: 节点树
summary: 创建一直保留的节点、随客户端离开而消失的节点，以及自动编号的节点。
stages:
  watch:
    title: 节点的类型
    text: |
      ZooKeeper 的节点（也叫 **ZNode**）组成一棵树，就像磁盘上的目录。在**路径** `/app/me` 中，`/app` 是**父节点**，`me` 是它的**子节点**。

      创建节点时要选择**类型**，类型决定了节点能存在多久。
  deep:
    title: 一条长路径
    text: |
      这是一台全新的服务器，还没有客户端创建过节点。客户端 A 即将创建 `/path/to/node`。
    question: 这次调用的结果是什么？
    options:
      OK: 三个节点都被创建
      NoNode: 失败，得到 NoNode
      NodeExists: 失败，得到 NodeExists
    hints:
      - 一次调用最多只能创建一个节点。
    solution: |
      失败，得到 `NoNode`。缺少的是父节点 `/path/to`，ZooKeeper 不会自动创建父节点。
  build:
    title: 使用命令行
    text: |
      ZooKeeper 自带一个**命令行**工具 zkCli，本页也有一个。可以试试用 `ls /` 列出最上层的节点，用 `create /tea` 创建节点。

      请用它为客户端 A 准备好节点树。
    goal: 让客户端 A 自己创建 /path/to/node 的调用成功。
    hints:
      - 从上到下创建父节点，先输入 `create /path`。
      - 客户端 A 只会尝试一次。如果它已经失败了，请点“从头再来”。
    solution: |
      依次输入 `create /path` 和 `create /path/to`，然后运行一次客户端 A。实际的代码也是这样做的：逐级创建父节点，遇到 `NodeExists` 就忽略。
  number:
    title: 下一个序号
    text: |
      客户端 A 在 `/jobs` 下创建了序号为 0 和 1 的顺序节点，又创建了普通节点 `notes`。第二次创建 `notes` 失败了，随后它删除了 0 号节点。

      现在它要再创建一个顺序节点。
    question: 新节点的序号是多少？
    options:
      0: "0"
      2: "2"
      3: "3"
      4: "4"
    hints:
      - 父节点为它所有的子节点只维护一个计数器，与子节点的名字无关。
    solution: |
      序号是 3。序号等于这个父节点下曾经创建过的子节点总数，`notes` 也算在内。删除操作和失败的创建都不影响这个计数。
notes:
  begin: 客户端 A 将创建几种不同类型的节点。树的顶端叫作根节点，它的路径是一个斜杠。
  persistent: /app 是持久节点，除非被删除，否则一直存在。一个节点既能存少量数据，也能有子节点。
  taken: /app 已经存在，再次创建会以 NodeExists 失败，节点的数据保持不变。
  ephemeral: /app/me 是临时节点，创建它的客户端的会话一结束，它就会消失。
  childless: /app/me 随时可能消失，所以 ZooKeeper 不允许临时节点有子节点。
  container: /jobs 是容器节点：它的最后一个子节点消失后，服务器过一段时间就会把它清理掉。
  sequential: 客户端 A 请求创建名为“job-”的顺序节点。ZooKeeper 在名字后面加上十位序号，并在响应中返回完整的名字。
  both: 客户端 A 再次使用同一个名字，得到了下一个序号。这个节点是临时顺序节点。
  closed: 客户端 A 关闭了会话，两个临时节点随之消失，其他节点都还在。
  empty: 客户端 A 即将创建 /path/to/node。
  no-parent: 客户端 A 的调用失败了，什么也没有创建。父节点必须先存在。
  parents-made: /path/to 和它的父节点都准备好了。
  greeted: 客户端 A 的调用这次成功了。
  counting: 客户端 A 创建了两个任务节点，序号是 0 和 1。
  failed: /jobs/notes 只创建了一次，第二次尝试没有改变任何东西。
  deleted: 客户端 A 删除了 0 号节点，正准备再创建一个。
  three: /jobs 此前一共有过三个子节点，所以新节点的序号是 3。
  new-parent: /jobs 被删除后又重新创建，原来的计数器也随之删除了。
  zero: 在新的 /jobs 下，序号重新从 0 开始。
  checked: 每个客户端先发起一次正确的调用，再发起一次错误的调用。错误的调用还没发出就会失败。
  no-slash: 客户端 A 的路径没有以斜杠开头，Java 抛出 IllegalArgumentException。
  last-slash: 客户端 B 的路径以斜杠结尾，这也是不允许的。
  no-ttl: 客户端 C 想创建 TTL 节点（到期后自动删除），却没有给出存活时间。
  lower-case: 客户端 D 用小写字母写了类型的名字，而类型名必须大写。
traces:
  kinds: 节点的类型
  parents: 一条长路径
  by-hand: 先创建父节点
  numbers: 序号如何分配
  restart: 新的父节点从 0 开始计数
  refused: 不会发出的调用
labels:
  kinds: 类型
  parents: 长路径
  numbers: 序号
  refused: 错误的调用
remember:
  - 节点有路径和少量数据，还可以有子节点。创建节点前，父节点必须已经存在。
  - 读取有三种方式：`exists` 询问节点是否存在，`getData` 获取节点的数据，`getChildren` 像 `ls` 一样列出子节点。
  - "**持久节点**一直存在，直到被删除。**临时节点**随会话结束而消失，并且不能有子节点。"
  - "**顺序节点**的序号比同一父节点下以前的序号都大。请使用 `create` 返回的名字。"
