title: 节点
summary: 用会留下的、随你离开的、自动编号的节点搭一棵树。
stages:
  watch:
    title: 一棵由小节点组成的树
    text: |
      ZooKeeper 里的数据是一棵树，就像磁盘上的目录。树上的每一项叫 **znode**，也就是节点，用 `/app/me` 这样的路径来表示。和文件不同，一个节点可以既有数据又有子节点。

      创建节点时要选择**模式**。**持久**节点一直保留，直到被删除；**临时**节点在会话结束时消失。两者都可以是**顺序**节点，名字后面会自动加上编号。
  deep:
    title: 一条很长的路径
    text: |
      很多入门示例一上来就创建 `/path/to/node`。这是一台全新的服务器，树还是空的。
    question: 这次调用会怎样？
    options:
      OK: 依次创建 /path、/path/to 和这个节点
      NoNode: 失败，得到 NoNode
      NodeExists: 失败，得到 NodeExists
    hints:
      - 一次调用最多创建一个节点。
    solution: |
      失败，得到 `NoNode`。缺的那个节点是父节点 `/path/to`。
  build:
    title: 轮到你动手了
    text: |
      页面上的**命令行**支持 ZooKeeper 自带工具 zkCli 的命令。试试用 `ls /` 列出根节点的子节点，用 `create /tea` 创建节点。

      先用它把树准备好，再单步执行 A。
    goal: 让 /path/to/node 里存着 “hello world”。
    hints:
      - 从上往下创建父节点，先输入 `create /path`。
      - 如果 A 已经失败过了，可以后退，或者自己输入 `create /path/to/node "hello world"`。
    solution: |
      输入 `create /path` 和 `create /path/to`，再单步执行 A。程序里也是这么做：逐级创建祖先节点，遇到 `NodeExists` 就忽略。
  number:
    title: 下一个编号
    text: |
      A 在 `/jobs` 下创建了 0 号和 1 号任务，又创建了普通节点 `notes`。第二次创建 `notes` 失败了，0 号任务也已被删除。

      现在 A 要再创建一个顺序节点。
    question: 它会得到几号？
    options:
      0: 0 号，它空出来了
      2: 2 号，紧接着 1 号
      3: 3 号，notes 也算
      4: 4 号，删除也算
    hints:
      - 父节点只有一个计数器，所有子节点共用，与名字无关。
    solution: |
      3 号。编号就是这个父节点下曾经创建过的子节点个数，不论模式。删除和失败的创建都不计入。
notes:
  begin: 每棵树一开始都只有根节点 /。
  persistent: 默认创建的是持久节点。点击节点，可以查看 ZooKeeper 为它记录的信息。
  taken: 同一个路径只能创建一次，原来的数据不受影响。分布式锁就建立在这条规则上。
  ephemeral: 临时节点用虚线表示，并带着所有者的标记。
  childless: 它随时可能消失，所以下面不能挂任何节点。
  container: 容器节点是一种父节点：最后一个子节点消失后，服务端过一阵就会把它清理掉。
  sequential: A 给的名字是“job-”，ZooKeeper 在后面加了十位数字，并把完整的名字告诉 A。
  both: 同样的名字，得到下一个编号。这个节点同时还是临时的。
  closed: 两个临时节点随 A 的会话一起消失了，其余的都还在。
  no-parent: 什么也没创建出来，得先有父节点。
  parents-made: 两级父节点都建好了。
  greeted: 同样的调用，这次成功了。
  counting: 两个任务，编号分别是 0 和 1。
  failed: notes 创建了一次，第二次尝试什么也没改变。
  deleted: 0 号任务删掉了。下一个会是几号？
  three: 此前一共创建过三个子节点，所以它是 3 号。父节点的 cversion 把删除也算在内，和编号不是一回事。
  new-parent: 计数器存在 /jobs 里，已经随它一起被删除了。
  zero: 新的父节点又从 0 开始编号。
  checked: 每个客户端先做一次正确的调用，再做一次错误的。错误的调用还没发出去，就会被客户端库拒绝。
  no-slash: 路径必须以斜杠开头，否则 Java 会抛出 IllegalArgumentException。
  last-slash: 路径也不能以斜杠结尾。
  no-ttl: 两种 TTL 模式都必须给出存活时间。
  lower-case: 模式的名字必须大写。
traces:
  kinds: 节点的种类
  parents: 没有父节点
  by-hand: 先建父节点
  numbers: 编号是怎么来的
  restart: 新的父节点从 0 开始
  refused: 根本发不出去的调用
labels:
  kinds: 种类
  parents: 父节点
  numbers: 编号
  refused: 被拒绝
  counter: /jobs 的子节点
  now: 现有
  ever: 曾经创建
remember:
  - 节点有路径、少量数据，还可以有子节点。父节点必须先存在。
  - 持久节点会一直保留；临时节点随会话消失，且不能有子节点。
  - 顺序节点的编号是父节点下曾经创建过的子节点总数。请使用 `create` 返回的名字。
  - Java 的 `create` 还要传入权限。`OPEN_ACL_UNSAFE` 表示任何人都可以做任何操作，最后一课会细讲。
java:
  - zk.create("/app", data, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT)
  - zk.create("/app/me", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - zk.create("/jobs/job-", null, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL)
  - zk.delete(path, -1)
