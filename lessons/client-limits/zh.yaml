title: 客户端做不到的事
summary: 不能递归、只认字节，还有一条两个方向都可能撞上的 1 MB 上限。
stages:
  watch:
    title: 一次只动一个节点
    text: |
      ZooKeeper 的原生客户端很精简：一次调用只能创建或删除一个节点，数据也只是字节。

      想要更多，就得自己写循环，或者交给 Curator 这样的上层库。这里 A 自己动手。
  clear:
    title: 清空 /shop
    text: |
      A 的删除刚被 `NotEmpty` 拒绝。请在**命令行**里用 `ls` 和 `delete` 替它完成。
    goal: 删掉 /shop。
    hints:
      - 从最底层开始：`delete /shop/cart/tea`。
    solution: |
      依次删除 `/shop/cart/tea`、`/shop/cart` 和 `/shop`。命令 `deleteall /shop` 也是替你这样逐层删除。
  data:
    title: 数据太大
    text: |
      ZooKeeper 把整棵树都放在内存里，只适合存小数据。A 刚存入了 1000000 字节，接下来要发送 1048576 字节，正好 1 MiB。
    question: A 会得到什么结果？
    options:
      OK: 成功
      ConnectionLoss: ConnectionLoss，就像网络出了故障
      BadArguments: BadArguments，指出请求有问题
    hints:
      - 服务端先看请求的长度，再决定读不读。
    solution: |
      `ConnectionLoss`。只要整个请求（包括路径）超过 1048575 字节，服务端就直接断开连接。重试多少次都一样。
  list:
    title: 子节点太多
    text: |
      A 创建了六个名字长达 20 万字节的子节点，用来代替真实队列里大量的短名字。每次创建都没有超过上限。

      可这些名字加起来已经超过 1 MiB。A 要再列一次。
    question: 这次列出子节点会得到什么？
    options:
      OK: 这些名字
      NoNode: NoNode
      ConnectionLoss: ConnectionLoss
    hints:
      - 所有名字都放在一个响应里，没有分页。
    solution: |
      `ConnectionLoss`。Java 客户端对响应也有同样的上限。名字长 20 字节时，大约 43000 个子节点就会触顶，到那时连列出来删掉都办不到。
notes:
  no-parents: 没有哪个调用能顺带创建父节点。
  three-calls: 三层节点，调用了三次。
  bytes: ZooKeeper 并不知道这是 JSON。它只存了 17 个字节，其中两个汉字占了 6 个。
  not-empty: 也没有哪个调用能删除整棵子树。
  bottom: A 一层层列到了最底下，现在再从下往上删。
  cleared: 一共调用了六次，其间别的客户端随时可能再添一个子节点。
  by-hand: 先删子节点，最后删父节点。
  fits: 1 KB 左右才是 ZooKeeper 擅长的大小。
  next: 一百万字节也还放得下，只是每台服务器都得把它写进日志、留在内存里。
  hung-up: 服务端一声不吭就断开了连接。A 随即重连，会话不变。
  unchanged: 版本还是 2，说明什么也没写进去。
  listed: 五个名字共约一百万字节，响应刚好装得下。
  sixth: 创建成功了，没有任何提示说已经越界。
  unlistable: 响应太大，A 自己的客户端库断开了连接。
  counted: 六个子节点都还在，数得出来，却列不出来。
traces:
  plain: 创建和删除一棵子树
  by-hand: 在命令行里删除
  big-data: 请求太大
  big-list: 响应太大
labels:
  plain: 子树
  big-data: 数据过大
  big-list: 列表过长
  sizes: 大小（字节）
  sent: 发送
  stored: 已存储
  names: 名字总长
  limit: 上限
remember:
  - 创建时先建父节点，删除时先删子节点。后者可以交给 Java 的 `ZKUtil.deleteRecursive`。
  - 请求或响应超过约 1 MB（`jute.maxbuffer`）时，表现为 `ConnectionLoss`。数据要小，子节点要少。
  - 老教程还会说 watch 每次都得重新注册。从 3.6 起，`addWatch` 可以设置一直有效的 watch。
  - Curator 和 ZkClient 都是建立在原生客户端之上的独立库，其中只有 Curator 属于 Apache。
java:
  - zk.setData(path, json.getBytes(StandardCharsets.UTF_8), -1)
  - ZKUtil.deleteRecursive(zk, "/shop")
  - zk.getAllChildrenNumber("/queue")
