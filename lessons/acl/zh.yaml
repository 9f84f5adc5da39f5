title: 访问控制
summary: 谁能读写一个节点，以及 ZooKeeper 的 ACL 里两个出人意料的地方。
stages:
  watch:
    title: 每个节点一份清单
    text: |
      每个节点都有一份 **ACL**，列出谁可以做什么。权限有五种：创建子节点（**c**）、删除子节点（**d**）、读（**r**）、写（**w**）和修改 ACL（**a**）。

      其他课程用的都是 `world:anyone:cdrwa`，也就是 Java 里的 `OPEN_ACL_UNSAFE`。这里 Alice 想让一个节点只有自己能用。点击节点可以查看它的 ACL。
  child:
    title: 保险库里面
    text: |
      Bob 无权读取 `/vault`。Alice 创建 `/vault/key` 时没有另外指定 ACL。
    question: Bob 读取 /vault/key 会怎样？
    options:
      NoAuth: NoAuth，因为它在 /vault 下面
      OK: 能读到数据
    hints:
      - 点击 `/vault/key`，看看它的 ACL。
    solution: |
      ACL 不会继承。只要知道子节点的名字，访问它不需要父节点的任何权限。
  delete:
    title: 一个他读不了的节点
    text: |
      只有 Alice 对 `/diary` 有权限。
    question: Bob 删除 /diary 会怎样？
    options:
      NoAuth: NoAuth
      OK: 节点被删除
    hints:
      - 删除权限管的是一个节点的*子节点*。
    solution: |
      删除时检查的是**父节点**的权限，而 `/` 对所有人开放。
  login:
    title: 变成 Alice
    text: |
      ZooKeeper 没有用户表。一个连接出示过谁的凭据，它就是谁。

      在**命令行**标签页里，可以选择用哪个客户端的会话输入命令。
    goal: 让 Bob 成功读取 /vault。
    hints:
      - 单步执行两次 Alice，让 `/vault` 存在。先别动 Bob。
      - 在 Bob 的命令行里输入 `addauth digest alice:one`，再单步执行 Bob。
    solution: |
      谁有密码，谁就是 Alice。密码输错也不会报错，只是得到了另一个身份。
notes:
  identity: Alice 的连接有了一个身份，由她的名字和密码的哈希组成。
  auth: ACL 里的“auth”代表调用者已经登录的所有身份。
  refused: Bob 连接正常，但这个节点的 ACL 里没有一条和他匹配。
  not-inherited: 子节点用的是创建时给它的那份开放 ACL。
  parent: Bob 对这个节点既不能读也不能写，却把它删掉了。
  anyone: Bob 的连接现在有了 Alice 的身份。
  opened: ACL 认的是身份，而不是某个客户端。
traces:
  guard: Alice 锁住节点
  child: Bob 读取子节点
  recipe: Bob 删除节点
  login: Bob 以 Alice 的身份登录
labels:
  attempts: Bob 的调用结果
remember:
  - ACL 只保护**一个**节点，子节点不会继承。
  - 创建和删除检查的是父节点的权限。
  - digest 密码在网络上是明文传输的，生产环境请使用 TLS 或 SASL。
java:
  - zk.addAuthInfo("digest", "alice:one".getBytes())
  - zk.create(path, data, ZooDefs.Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT)
  - zk.setACL(path, acl, -1)
