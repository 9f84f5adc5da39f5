title: 配置中心
summary: 在一处修改配置，应用的每个运行实例都会随之更新。
stages:
  watch:
    title: 修改一项配置
    text: |
      **配置中心**为多个客户端集中保存配置。这里的配置是节点中的一种颜色。

      每个客户端在本地保留一份副本，即**缓存**，监听触发时再重新读取。运维人员的客户端 Ops 会修改两次颜色。
  away:
    title: 客户端重连
    text: |
      客户端 C 连接断开期间，颜色先从 blue 改成 green，又改成了 red。现在它在会话过期之前重连成功。
    question: 客户端 C 接下来使用什么颜色？
    options:
      blue: 仍然使用 blue
      blue-red: 改用 red
      blue-green-red: 先用 green，再用 red
    hints:
      - 客户端 C 的监听还没有触发过，重连时客户端库会重新注册它。
    solution: |
      直接改用 red。服务器发现节点已经变化，便触发一次监听，客户端 C 随后读到的是当前值。所以节点中应保存完整的配置，而不是“加一”这样的增量。
  split:
    title: 同时出现三种颜色
    text: |
      写入不会等待正在监听的客户端。在客户端重新读取之前，它的缓存是**过时**的，里面仍是旧值。
    goal: 只用客户端 Ops 代码中的两次写入，让客户端 A、B、C 同时使用三种不同的颜色。
    hints:
      - 只有运行某个客户端或处理它的事件，它才会更换颜色。
      - 让客户端 A 读到 blue 后就不再动它。让客户端 B 在第一次写入后读取，客户端 C 在第二次写入后读取。
    solution: |
      1. 运行客户端 A 和客户端 B 各一次，它们都读到 blue。
      2. 运行客户端 Ops 一次，再处理客户端 B 的事件（两步），客户端 B 读到 green。
      3. 再运行客户端 Ops 一次，然后运行客户端 C，它读到 red。

      客户端 A 还没有处理事件，所以仍在使用 blue。整个过程不需要任何故障。
  overtaken:
    title: 两个线程都在读
    text: |
      首次读取由主线程执行，之后的读取由事件线程执行，所以旧值可能比新值晚到。

      代码会比较 **`mzxid`**，即写入这份数据时的 ZXID。只有它变大了，才使用读到的值。
  review-1:
    title: 复习：写入相同的值
    text: |
      客户端 A 读到了 blue，正在监听。现在客户端 Ops 再次写入 blue。
    question: 客户端 A 会收到什么事件？
    options:
      nothing: 没有事件
      NodeCreated: NodeCreated
      NodeDataChanged: NodeDataChanged
    hints:
      - 写入相同的字节时，节点的版本号会增加吗？
    solution: |
      `NodeDataChanged`。ZooKeeper 不比较新旧数据，每一次写入都会触发监听。
  review-2:
    title: 复习：删除后重建
    text: |
      客户端 A 正在监听。它的 Watcher 还没来得及执行，客户端 Ops 就删除了节点，又用 green 重新创建。
    question: 客户端 A 会收到哪些事件？
    options:
      NodeDeleted: NodeDeleted
      NodeDeleted-NodeCreated: NodeDeleted、NodeCreated
      NodeDataChanged: NodeDataChanged
    hints:
      - 一个监听能报告几次变化？
    solution: |
      只有 `NodeDeleted`，监听随即失效。等到 Watcher 执行时，节点其实已经重建。可见事件只说明曾经发生过什么，要知道现状必须重新读取。
  review-3:
    title: 复习：长时间断开
    text: |
      客户端 C 读到 blue 之后，连接断开了 12 秒，而它的会话超时时间是 10 秒。客户端 Ops 已经写入 green，现在客户端 C 的网络恢复了。
    question: 客户端 C 会使用什么颜色？
    options:
      blue-green: 改用 green
      blue: 仍然使用 blue
    hints:
      - 监听属于会话。这个会话现在怎样了？
    solution: |
      仍然使用 blue。会话已经过期，监听也随之消失。Watcher 会收到 `Expired`，但这段代码忽略了它。要继续工作，应用必须创建新的句柄，重新读取并注册监听。
notes:
  begin: 节点 /config/colour 保存着配置。客户端 A、B、C 是同一个应用的三个实例。
  loaded: 客户端 A 已启动。它用一次调用读到了颜色，并注册了监听。
  all-watching: 三个客户端都在使用 blue，也都在监听。
  one-write: 客户端 Ops 写入了 green，服务器向每个客户端各发了一个事件。此时还没有客户端用上 green。
  not-at-once: 客户端 A 重新读取了配置。此刻它使用 green，而客户端 B 和 C 仍在使用 blue。
  all-green: 三个客户端都改用了 green，并重新注册了监听。
  second-write: 客户端 Ops 写入了 red。它不需要知道一共有多少个客户端。
  all-red: 三个客户端都改用了 red，而且都不必重启。
  left-behind: 客户端 C 仍在使用它最后读到的 blue。
  straight-to-red: 客户端 C 拿到了最新值，它从未见过 green。
  three-ways: 三个客户端使用着三种颜色，而且没有发生任何故障。
  starting: 客户端 A 即将在主线程中进行首次读取。
  asked: 客户端 A 发出了请求。
  in-hand: 客户端 A 已收到 blue，监听也已注册。但它的主线程较慢，还没有使用这个值。
  fired: 客户端 Ops 写入了 green，监听随之触发。
  overtaken: 客户端 A 的事件线程读到了 green，并开始使用它。
  dropped: 客户端 A 的主线程这时才开始处理 blue。这个值的 mzxid 较小，所以代码丢弃它，保留 green。
  same-value: 客户端 Ops 写入了相同的字节，监听照样触发。
  deleted: 客户端 Ops 删除了节点，监听随之触发。
  created-unseen: 客户端 Ops 重新创建了节点，但已经没有监听可以触发。
  too-long: 客户端 C 最后读到的是 blue，而节点中现在是 green。
  no-watch: 客户端 C 得知会话已经过期。它没有收到任何有关节点的事件。
traces:
  recipe: 两次修改传到每个客户端
  away: 客户端重连
  split: 同时出现三种颜色
  overtaken: Watcher 抢在首次读取之前
  same-value: 写入相同的值
  replaced: 节点被删除后重建
  expired: 长时间断开
labels:
  agreed: 会话仍在的客户端最终都使用最新配置
  behind: 有一个客户端的会话仍在，最终使用的却是旧颜色。
  in-use: 各客户端用过的颜色
remember:
  - 把配置放在节点中。每个客户端读取时注册监听，每收到事件就再读一次。
  - 各客户端切换的时刻不同，所以新旧配置必须能够并存。
  - 客户端可能跳过中间的值。应保存完整的配置，必须同时生效的值要放在同一个节点中。
  - 如果有两个线程读取，应保留 `mzxid` 较大的值。
  - 监听在重连后仍然有效，但会随会话过期而消失。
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
