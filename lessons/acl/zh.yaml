title: 访问控制
summary: 决定谁可以读写一个节点，再看看这种保护的范围有多大。
stages:
  watch:
    title: 保护一个节点
    text: |
      每个节点都有一份**访问控制列表**（ACL），规定谁可以做什么。权限有五种：创建、删除、读、写和管理（修改 ACL）。

      到目前为止，所有节点都对任何人开放。现在 Alice 要创建一个只属于自己的节点。
  child:
    title: 受保护节点的子节点
    text: |
      Bob 对 `/vault` 没有任何权限，他刚才的读取被拒绝了。Alice 创建它的子节点 `/vault/key` 时，用的是平常那种开放的 ACL。现在 Bob 要读这个子节点。
    question: Bob 的读取会以什么结果结束？
    options:
      NoAuth: 失败，得到 NoAuth
      OK: 读到数据
    hints:
      - 在文件系统里，访问文件需要沿途每一级目录的权限。ZooKeeper 对每次调用只检查一份 ACL。
    solution: |
      他读到了数据。读取时只检查节点自己的 ACL。子节点不会继承父节点的权限，所以每个节点都要单独保护。
  delete:
    title: 删除受保护的节点
    text: |
      只有 Alice 对 `/diary` 有权限，Bob 既不能读也不能写。现在他尝试删除它。
    question: Bob 的删除会以什么结果结束？
    options:
      OK: 节点被删除
      NoAuth: 失败，得到 NoAuth
    hints:
      - 节点的创建权限管的是能否创建它的子节点。那么删除权限管的是什么？
    solution: |
      节点被删除了。创建和删除检查的都是**父节点**的 ACL，而根节点对所有人开放。
  login:
    title: 以 Alice 的身份登录
    text: |
      ZooKeeper 没有用户列表。客户端出示什么用户名和密码，就拥有什么身份。

      命令行下方的“会话”可以选择用哪个客户端的会话输入命令，`addauth digest 用户名:密码` 可以让这个会话登录。
    goal: 不修改 ACL，让 Bob 的代码读到 Alice 的 /vault。
    hints:
      - 先运行 Alice 两次，创建出 `/vault`。暂时不要运行 Bob。
      - Alice 的用户名和密码就写在她的代码里。
    solution: |
      运行 Alice 两次。在 Bob 的命令行中输入 `addauth digest alice:one`，再运行一次 Bob。密码输错不会报错，只会得到另一个身份。
notes:
  begin: 客户端 alice 将登录并创建几个节点，客户端 bob 不登录。
  identity: 客户端 alice 用 digest 权限模式登录了。她的身份由用户名和密码的散列值组成。
  auth: /vault 的 ACL 把五种权限全部授予创建者的身份，其他人没有任何权限。
  open: /vault/key 和前面各课的节点一样，使用开放的 ACL。
  diary: /diary 和 /vault 一样，只有 Alice 能访问。
  refused: 客户端 bob 尝试读取 /vault，得到了 NoAuth。这个节点的 ACL 里没有与他匹配的条目。
  not-inherited: 客户端 bob 读到了 /vault/key，父节点的 ACL 没有起任何作用。
  parent: 客户端 bob 删掉了一个他既不能读也不能写的节点。
  anyone: 客户端 bob 现在拥有了 Alice 的身份。
  opened: 客户端 bob 读到了 /vault。ACL 认的是身份，而不是某个客户端。
traces:
  guard: Alice 保护一个节点
  child: Bob 读取子节点
  recipe: Bob 尝试删除
  login: Bob 以 Alice 的身份登录
labels:
  attempts: Bob 的调用结果
remember:
  - 一份 ACL 只保护**一个**节点，子节点不会继承。
  - 创建和删除节点时，检查的是父节点的 ACL。
  - digest 密码在网络上是明文传输的。生产环境中应使用 TLS 加密连接，或者改用 SASL 登录。
