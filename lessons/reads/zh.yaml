title: 三种读取方式
summary: 了解每种读取返回什么，以及如何不等响应就继续执行。
stages:
  watch:
    title: 各自返回什么
    text: |
      `exists` 查询节点是否存在，`{{getData|get_data}}` 读取节点的数据，`{{getChildren|get_children}}` 获取子节点列表。

      客户端 A 对四个路径分别尝试这三种读取，表格记录下结果。
  order:
    title: 按什么顺序
    text: |
      客户端 A 创建了五个顺序节点，序号为 0 到 4。现在它要获取子节点列表。
    question: 返回的名称按什么顺序排列？
    options:
      rising: 0、1、2、3、4
      falling: 4、3、2、1、0
      neither: 其他顺序
    hints:
      - 图中的名称是排好序的，而服务器把它们保存在哈希集合中。
    solution: |
      其他顺序。ZooKeeper 不保证子节点的顺序。如果顺序很重要，就要自己排序。
  stat:
    title: 能读到旧版本吗
    text: |
      {{这段代码|Java 代码常常}}先调用 `exists`，再把得到的 Stat 传给 `getData`，看上去像是在指定要读取的版本。请验证是否如此。

      客户端 B 会写入两次。执行顺序由你决定。
    goal: 让客户端 A 的 exists 看到版本号 0，而紧随其后的 {{getData|get_data}} 返回版本号 2。
    hints:
      - 让客户端 B 的两次写入都发生在客户端 A 的两次调用之间。
    solution: |
      运行客户端 A 一次，运行客户端 B 两次，再运行客户端 A 一次。

      读取返回的总是当前数据。`getData` 只会填充传入的 Stat，所以前面的 `exists` 是多余的。
  pile:
    title: 每次都新建 Watcher
    text: |
      这个 `read` 每被调用一次就新建一个 Watcher，客户端 A 已经读取了三次。现在客户端 B 写入两次。
    question: 客户端 A 的 Watcher 总共被调用几次？
    options:
      1: 一次
      2: 两次
      3: 三次
      6: 六次
    hints:
      - 每个 Watcher 只会因下一次变化被调用。
    solution: |
      三次。第一次写入使三个 Watcher 都被调用，第二次写入时一个也不剩。用不到的 Watcher 会一直占用内存，直到节点发生变化。
  callback:
    title: 不等待的读取
    text: |
      **异步调用**会立即返回，结果稍后在事件线程中交给你的**回调**。

      客户端 A 发起了三次异步读取。第一个节点不存在，而回调没有检查错误，所以会抛出异常。
    question: 第三次读取得到的“hello”还会被打印吗？
    options:
      /full: 会打印
      nothing: 不会打印
    hints:
      - 事件线程属于客户端库。一个严谨的库会怎样处理你抛出的异常？
    solution: |
      会打印。客户端库把异常记入日志，然后继续执行下一个回调。调用方不会知道读取失败了，所以回调必须先检查结果码。
notes:
  begin: 四个路径中有三个存在：/full 有数据和子节点，/empty 的数据长度为零，/null 创建时传入的是 null。
  stat: 节点存在时，exists 返回它的 Stat。
  data: getData 返回节点的全部数据，同时也给出 Stat。
  names: getChildren 返回子节点的名称，而不是完整路径。
  empty: /empty 存在，它的数据是长度为零的数组。
  no-children: 节点没有子节点时，返回的是空列表。
  null-data: /null 存在，它的数据是 null。这时调用 new String(data) 会抛出异常。
  no-error: 对于 /missing，exists 返回 null，这不算错误。
  errors: 对于 /missing，getData 和 getChildren 都因 NoNode 而失败。
  five: 客户端 A 依次创建了五个节点。
  unsorted: 返回的名称既不是从旧到新，也不是从新到旧。
  saw-zero: 客户端 A 得知 /note 的版本号是 0。
  got-two: 客户端 A 读到的版本号是 2。旧版本是无法读取的。
  three-watchers: 客户端 A 读取了三次 /note，每次都注册了新的 Watcher。
  one-event: 服务器发送了一个事件，客户端 A 的客户端库会把它分发给三个 Watcher。
  three-calls: 客户端 A 的三个 Watcher 在第一次写入后各执行了一次，第二次写入时已经没有监听了。
  sent: 客户端 A 发起了第一次读取，不等数据返回就继续执行。
  waiting: 客户端 A 已发起三次读取，但还没有看到任何数据。三个结果正等待事件线程处理。
  threw: 第一个结果是 NoNode，没有数据，回调抛出了异常。
  null-threw: 第二次读取成功了，但数据是 null，回调再次抛出异常。
  carried-on: 第三个回调照常执行，打印出 hello。
traces:
  answers: 十二次读取
  children: 子节点的顺序
  newer: 两次调用之间的两次写入
  sync: 每次都新建 Watcher
  async: 抛出异常的回调
labels:
  answers: 三种读取
  children: 子节点
  sync: 同步
  async: 异步
  table: 各次读取的结果
  a Stat: Stat 对象
  numbers: 子节点的序号
  returned: 返回的顺序
  sorted: 排序之后
  stats: 客户端 A 看到的版本号
  woken: Watcher 调用次数
remember:
  - 节点不存在时，`exists` 返回 null，`getData` 和 `getChildren` 则因 `NoNode` 而失败。
  - 数据可以是 null，这与长度为零不同。子节点列表中只有名称，没有路径，也不保证顺序。
  - "`getData` 会填充传入的 Stat，不需要先调用 `exists`。"
  - 回调必须检查结果码，因为调用方不会收到任何异常。
