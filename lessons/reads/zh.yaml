title: 读取
summary: 三种读取方式、节点不存在时各自的结果，以及不用等待的异步读取。
stages:
  watch:
    title: 三种读法
    text: |
      `exists` 询问节点在不在，`get_data` 取出它的数据，`get_children` 列出它的子节点。图中用的是它们在 Java 里的名字，比如 `getData`。

      A 会对四个路径各试一遍，表格随之逐格填满。
  order:
    title: 按什么顺序？
    text: |
      A 创建了五个顺序节点，编号从 0 到 4。现在它要列出这些节点。
    question: 返回的名字是什么顺序？
    options:
      rising: 0、1、2、3、4
      falling: 4、3、2、1、0
      neither: 别的顺序
    hints:
      - 图里的顺序是特意排过的。服务端把它们存在一个哈希集合里。
    solution: |
      ZooKeeper 不保证任何顺序。如果顺序很重要，比如实现锁的时候，就得自己排序。
  stat:
    title: Stat 不能指定版本
    text: |
      **Stat** 是节点的描述信息，其中的**版本**记录着节点被写过几次。

      有个常见的示例先调用 `exists`，再把得到的 Stat 传给 Java 的 `getData`，好像在说“我要这个版本”。其实 `getData` 只会覆盖它。
    goal: 让某次 get_data 返回的版本，比紧挨在它前面的 exists 看到的更新。
    hints:
      - 让 B 在 A 的两次调用之间写入。
    solution: |
      依次单步执行 A、B、A。读到的总是服务端当前的数据，那次 `exists` 白做了。
  pile:
    title: 每读一次，多一个 Watcher
    text: |
      读取时可以留下一个 **watch**，意思是节点下次变化时调用你的某个函数。

      这个 `read` 每次都传入一个新函数，而 A 已经读了三次。现在 B 要写两次。
    question: A 的这些函数一共会被调用几次？
    options:
      1: 1 次
      2: 2 次，每写一次调用一次
      3: 3 次，每读一次对应一次
      6: 6 次
    hints:
      - 每个函数只会因为下一次变化被调用。
    solution: |
      3 次。第一次写入让三个函数各执行一次，第二次写入时已经一个都不剩了。
  callback:
    title: 异步读取
    text: |
      带上**回调**，调用就会立刻返回，结果稍后在客户端的事件线程里交给回调。

      A 发出了三个这样的读请求。它的回调从不检查错误，而第一个节点并不存在。
    question: 第一个回调会抛出异常。第三个回调还会打印出 “hello” 吗？
    options:
      /full: 会，后面的回调照常执行
      nothing: 不会，事件线程已经终止了
    hints:
      - 事件线程归客户端库管，它调用你的代码时是有防备的。
    solution: |
      会。客户端库把异常记进日志就继续往下走，调用方根本不知道读取失败了。所以要先检查结果码。
notes:
  stat: 节点存在时，exists 返回它的 Stat，里面有版本、大小、时间等信息。
  data: getData 返回全部数据，同时也返回 Stat。
  names: 子节点只给名字，不给完整路径。
  empty: 空数据读出来是零个字节。
  null-data: null 数据读出来还是 null。在 Java 里，这时 new String(data) 会抛出异常。
  no-error: 对 exists 来说，节点不存在只是一种答案。
  errors: 对另外两个调用来说，这是一个错误：NoNode。
  five: 五个节点，是按顺序创建的。
  unsorted: 既不按创建先后，也不按名字排序。
  saw-zero: A 手里的 Stat 写着版本 0。
  got-one: 它读到的却是版本 1。旧版本是没法读的。
  three-watchers: 三次读取留下了三个函数，都在等 /note 变化。
  one-event: 服务端只发一个事件，A 的客户端库会把它分别交给三个函数。
  three-calls: 第一次写入引起三次调用，第二次一次也没有。
  sent: A 没有等结果，前面那次 exists 也毫无用处。
  waiting: A 的函数已经返回，却还没见到任何数据。三个结果都在等事件线程处理。
  threw: 结果是 NoNode（结果码 -101），没有数据，回调抛出了异常。
  null-threw: 这次读取成功了，可数据是 null，回调又抛出了异常。
  carried-on: 第三个回调照常执行，仿佛什么都没发生过。
traces:
  answers: 十二个答案
  children: 子节点没有顺序
  newer: 版本比预想的新
  sync: Watcher 越积越多
  async: 抛出异常的回调
labels:
  answers: 三种读法
  children: 子节点
  sync: 同步
  async: 异步
  table: 各次读取的结果
  a Stat: Stat
  numbers: 子节点的编号
  returned: 返回的顺序
  sorted: 排序之后
  stats: A 看到的版本
  woken: Watcher 执行次数
remember:
  - 节点不存在时，`exists` 返回 null，`getData` 和 `getChildren` 得到 `NoNode`。
  - 数据可能是 null，这和空数据不同。子节点只有名字，没有顺序。
  - 传给 `getData` 的 Stat 是用来接收结果的，不必先调用 `exists`。
  - 回调必须自己检查结果码，没有别人会替它检查。
java:
  - zk.exists(path, false)
  - zk.getData(path, watcher, stat)
  - zk.getChildren(path, false)
  - zk.getData(path, false, (rc, p, ctx, data, stat) -> { … }, context)
