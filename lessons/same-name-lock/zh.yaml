title: 同名节点锁
summary: 谁创建出节点，锁就归谁。难的是其他人该怎么办。
stages:
  watch:
    title: 谁先创建，锁就归谁
    text: |
      A 和 B 各在处理一个 Web 请求，都要领一个订单号。这段活同一时刻只能有一个客户端在干，叫作**临界区**，也就是 `enter` 和 `leave` 之间的部分。

      它们去创建同一个临时节点。成功的那个干活，干完删除节点；失败的那个监听 `/locks`，有变化就再试。

      有篇流传很广的教程就是这么写的。留意每个请求是什么时候得到答复的。
  break:
    title: 锁释放了，却没被叫醒
    text: |
      没抢到锁的客户端要做两次调用：第一次发现锁被占了，第二次才设置 watch。

      而 watch 只会报告设好之后发生的变化。
    goal: 让锁空着，却有客户端还在等自己的 watch，而且不会有事件发给它。
    hints:
      - 先让 A 拿到锁。B 只单步执行一次，让它的 `create` 失败。
      - 接着让 A 干完活并删除节点，然后才继续执行 B。
    solution: |
      A 恰好在 B 的两次调用之间释放了锁。B 拿到的列表是空的，它却看也不看，去等一个已经发生过的变化。这叫**丢失唤醒**。
  fix:
    title: 要等，要看，还要保证释放
    text: |
      除了过早答复和丢失唤醒，只要干活时出错，或者 `create` 的响应丢了，这段代码就会永远占着锁。它们在**可观看的运行**里都有演示。

      请重写 `order` 和 `try_lock`，`work` 不要动。
    goal: 即使有一次崩溃或丢响应，每个请求也都先干活再答复，且不遗留节点。
    hints:
      - 不要在 Watcher 里重试，改成在循环里等一个 `latch()`。不管 `work` 返回什么，都要释放锁。
      - 用 `exists` 监听锁节点本身。如果它发现节点已经不在了，就不要等。
      - 遇到 `ConnectionLoss` 时，节点可能正是你建的。把它的 `stat.ephemeral_owner` 和 `zk.session_id` 比一比。
      - 其他调用也可能得到 `ConnectionLoss`。读取可以直接重试；重试删除之前，要先确认节点还是自己的。
    solution: |
      先创建节点。失败了就用一次调用同时查看并监听它：是自己的就进入，不在了就重试，否则等待。不管活干得怎样，事后都要删除节点，但只删自己的。
notes:
  begin: /locks 下没有子节点，说明锁是空闲的。
  holds: A 创建成功，所以 A 持有锁。
  refused: 名字已被占用，B 由此得知锁在别人手里。
  answers-early: B 留下 watch 就答复了“成功”。可它并没有等待，活也还没干。
  release: 删除节点就是释放锁，B 的 watch 随之触发。
  retry: B 的 Watcher 又试了一次，这回拿到了锁。
  calm-end: 两者从未同时进入临界区。可 B 还没成功，就告诉调用方成功了。
  about-to-watch: B 知道锁被占了，但还没有设置 watch。
  unheard: 锁空出来了。没有人在监听，所以没有发出任何事件。
  asleep: B 对空列表视而不见，开始等待。只有以后的别的请求才能叫醒它。
  throws: 干活时出错了。在 Java 里这是一个异常，它会跳过解锁的代码。
  never-released: A 还活着，节点就还在。这把锁要一直占到 A 的会话结束。
  made-unknown: 节点建好了，响应却丢了。A 只看到 ConnectionLoss。
  waits-on-itself: A 把任何错误都当成“锁在别人手里”，于是等起了自己的节点。
  all-blocked: 没有人在干活，也永远不会有人删除那个节点。
  recognised: A 发现节点上记的是自己的会话 ID，原来锁已经到手了。
  no-node: /locks 不存在，全新的服务器上就是这样。A 把 NoNode 也当成了“锁被占了”。
  nothing-done: watch 也没设上。两者都答复了“成功”，活却永远不会有人干。
  slow: A 干完了活，却迟迟没有解锁。
  by-hand: 运维以为锁卡死了，手动删掉了它。
  wrong-node: A 删掉的是 B 的节点：名字一样，版本也一样。
  two-holders: 锁看上去是空闲的，于是下一个请求也进了临界区，而 B 还在里面。
  same-moment: 和之前一样，B 的 create 刚失败，A 就释放了锁。
  sees-free: 这次调用既监听又查看。它发现节点不在，B 就不等了。
  safe: B 拿到了锁，要等活干完才会答复。
traces:
  calm: 还没干活就答复
  taught: 丢失唤醒
  work-fails: 干活时出错
  lost-reply: 等待自己的节点
  foreign-unlock: 释放了别人的锁
  no-parent: 没有 /locks
  corrected: 同样的释放，没有错过
  own-node: 响应丢了，安然无恙
labels:
  work-first: 先加锁，再干活，最后答复
  no-lock: 有客户端正在干活，在 /locks 下却没有节点。
  served: 每个存活的客户端都得到服务
  released: 没有遗留节点
  answered-early: 有客户端还没干活就答复了请求。
  unserved: 有客户端始终没拿到锁就结束了。
  left-behind: 所有客户端都结束了，锁节点却还在。
  requests: 两个请求
  answered: 是否已答复
  work: 它的活
  working: 正在干
  ran: 已干过
  not-yet: 还没有
  "yes": 已答复
  too-early: 答复得太早
  order id: 领订单号
  success: 成功
  error: 出错
remember:
  - 只有 `NodeExists` 才表示锁被占了。遇到 `ConnectionLoss`，要看看节点是谁的。
  - 设置 watch 的那次调用有返回值，一定要看：你要等的事可能已经发生了。
  - 让调用方等到锁再继续。在 `finally` 里释放，而且只释放自己的锁。
java:
  - zk.create("/locks/orderIdLock", null, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL)
  - Stat stat = zk.exists(lock, watcher)
  - stat.getEphemeralOwner() == zk.getSessionId()
  - try { work(); } finally { zk.delete(lock, -1); }
