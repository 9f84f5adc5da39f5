title: 一项配置，推给多个应用
summary: 在一个地方改值，所有应用都跟着变，只是不在同一瞬间。
stages:
  watch:
    title: 只改一个地方
    text: |
      这是 ZooKeeper 最常见的用途之一：把配置放在节点里，每个应用带着 watch 读取，收到通知就再读一次。

      运维 Ops 会改两次颜色，它不需要知道有多少个应用，也不需要知道它们在哪儿。
  away:
    title: 断网的那一个
    text: |
      C 断网期间，颜色从 blue 变成 green，又变成了 red。现在它的网络恢复了，会话也还没过期。
    question: C 会怎样？
    options:
      blue: 停在 blue，直到下一次修改
      blue-red: 直接变成 red
      blue-green-red: 先变 green，再变 red
    hints:
      - C 的一次性 watch 还没触发过，客户端库会把它重新登记上去。
    solution: |
      直接变成 red。恢复的 watch 补发一次事件，C 读到的是当前值。所以节点里要存完整的配置，而不是“再加一”这样的增量。
  split:
    title: 同时出现三种颜色
    text: |
      每个应用最终都会跟上，但 Ops 的写入不会等它们中的任何一个。
    goal: 让 A、B、C 同时使用三种不同的颜色。
    hints:
      - 只有你单步执行某个应用或它的事件线程，它才会换颜色。
      - 让 A 读到 blue 之后就别再动它。让 B 在第一次写入后读取，C 在第二次写入后读取。
    solution: |
      A 读到 blue，之后迟迟不处理事件；B 读到 green；C 启动得晚，读到 red。不需要任何故障。
notes:
  loaded: A 启动了。一次调用既拿到了配置，也为下一次变化留下了 watch。
  all-watching: 三个应用都在用 blue，谁也不用轮询。
  one-write: 一次写入，每个应用各得一个事件。写入已经完成，却还没有谁用上 green。
  not-at-once: 有那么一会儿，A 用的是 green，B 和 C 还是 blue。
  all-green: 大家都跟上了，也都重新开始监听。
  all-red: 三个还是三百个，做法都一样。
  left-behind: C 继续使用它最后读到的 blue。
  straight-to-red: C 追上了，而且从没见过 green。
  three-ways: 三个应用，三种颜色，而且什么故障都没有。
traces:
  recipe: 两次修改传到每个应用
  away: 断网的应用追上来
  split: 同时出现三种颜色
labels:
  agreed: 每个应用最终都用上最新配置
  behind: 有一个应用不再跟随配置了。
  in-use: 各应用用过的颜色
remember:
  - 把配置放进节点。每个应用带着 watch 读取，每收到事件就再读一次。
  - Watcher 可能抢在第一次读取的前面。要留下 `mzxid` 更大的那个值，`mzxid` 是写入该值的那次操作的序号。
  - 各应用切换的时刻不同，所以新旧配置必须能够并存。
  - 应用可能跳过中间的值。要存完整的配置，必须一起生效的值就放在同一个节点里。
java:
  - zk.getData("/config/colour", watcher, stat)
  - synchronized (this) { if (stat.getMzxid() > newest) { … } }
  - zk.setData("/config/colour", "green".getBytes(UTF_8), -1)
practice: |
  在两个窗口中分别打开 `bin/zkCli.sh`。`1>` 后面的命令在第一个窗口输入，`2>` 后面的在第二个窗口输入。

  ```zkcli
  1> create /colour blue
  Created /colour
  2> get -w /colour
  blue
  1> set /colour green
  1> set /colour red
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDataChanged path:/colour
  2> get -w /colour
  red
  ```

  `-w` 用来注册监听。两次写入只产生了一个事件，因为监听在第一次写入时就已触发并失效。
