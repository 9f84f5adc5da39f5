title: 客户端的限制
summary: 创建和删除整棵子树，再看看多少数据算太多。
stages:
  watch:
    title: 一次一个节点
    text: |
      ZooKeeper 自带的 Java 客户端库功能很基础：一次调用只能创建或删除一个节点，节点的数据也只是字节。更复杂的操作都得自己写循环。
  clear:
    title: 删除子树
    text: |
      客户端 A 刚才想删除 `/shop`，但因为它还有子节点而被拒绝了。不要再运行客户端 A，请在命令行中完成删除。
    goal: 用命令行删除 /shop。
    hints:
      - "`ls /shop` 可以列出子节点。请从最底层开始，先输入 `delete /shop/cart/tea`。"
    solution: |
      依次输入 `delete /shop/cart/tea`、`delete /shop/cart` 和 `delete /shop`。也可以输入 `deleteall /shop`，让命令行替你完成同样的步骤。
  data:
    title: 很大的数据
    text: |
      ZooKeeper 把整棵节点树都放在内存里，适合保存很小的数据。客户端 A 刚在一个节点里存了 1,000,000 字节，接下来它要写入 1,048,576 字节，正好是 1 MiB。
    question: 这次调用会以什么结果结束？
    options:
      OK: 成功
      ConnectionLoss: ConnectionLoss
      BadArguments: BadArguments
    hints:
      - 服务器在读取请求的内容之前，会先检查请求的长度。
    solution: |
      结果是 `ConnectionLoss`，就像网络出了故障。只要请求（包括路径在内）超过 1,048,575 字节，服务器就会直接关闭连接，重试多少次都一样。
  list:
    title: 很多子节点
    text: |
      客户端 A 创建了六个子节点，每个名字长 200,000 字节，用来模拟真实队列里成千上万个短名字。每次创建都成功了。现在它要获取子节点列表。
    question: 客户端 A 会得到什么？
    options:
      OK: 全部六个名字
      first: 前五个名字
      ConnectionLoss: ConnectionLoss
    hints:
      - 所有名字都放在同一个响应里。这个响应有多大？
    solution: |
      得到 `ConnectionLoss`。Java 客户端库对响应也有同样的大小限制，而子节点列表不能分页获取。名字长 20 字节时，上限大约是 43,000 个子节点。
notes:
  begin: 客户端 A 将创建一棵三层的子树，存入一些数据，再把它删掉。
  no-parents: 父节点不存在，客户端 A 的创建以 NoNode 失败。
  top-first: 客户端 A 改为从最上层开始，逐级创建。
  three-calls: /shop/cart/tea 创建好了。三层节点用了三次调用。
  bytes: 客户端 A 存入了一段 JSON。对 ZooKeeper 来说它只是 17 个字节，编码要由你自己负责。
  not-empty: /shop 还有子节点，所以删除以 NotEmpty 失败。
  listing: 客户端 A 用 getChildren 列出子节点，再对每个子节点重复这个过程。
  bottom: 客户端 A 找到了一个没有子节点的节点。
  leaf-first: 客户端 A 先删除这个节点，再逐级向上删除。
  cleared: 客户端 A 用六次调用删掉了这棵子树。任意两次调用之间，别的客户端都可能添加新的子节点。
  by-hand: 子树删掉了：先删子节点，最后删父节点。
  fits: 客户端 A 存入了 1 KB，这正是 ZooKeeper 适合的大小。
  next: 客户端 A 存入了一百万字节，接下来要再多写一点。
  hung-up: 客户端 A 的连接被关闭了，没有任何解释。它重新连上，会话不变。
  unchanged: /blob 的版本号仍然是 2，说明什么也没有写入。
  listed: 客户端 A 列出了五个子节点，名字合计一百万字节。
  sixth: 客户端 A 创建了第六个子节点，正准备再次获取列表。
  unlistable: 响应太大，客户端 A 的客户端库自己断开了连接。
  counted: /queue 的六个子节点都还在。可以统计它们的数量，却再也列不出来了。
traces:
  plain: 创建和删除子树
  by-hand: 在命令行中删除
  big-data: 很大的数据
  big-list: 很多子节点
labels:
  plain: 子树
  big-data: 大数据量
  big-list: 大量子节点
  sizes: 大小（字节）
  sent: 发送
  stored: 已保存
  names: 名字合计
remember:
  - 创建时先建父节点，删除时先删子节点。Java 的 `ZKUtil.deleteRecursive` 可以替你递归删除。
  - 请求或响应超过约 1 MB（由 `jute.maxbuffer` 设置）时，表现为 `ConnectionLoss`。数据要小，子节点要少。
