title: 重启竞争
summary: 服务很快重启，发现自己的节点还在，十秒之后却从注册中心消失了。
stages:
  watch:
    title: 已经注册过了？
    text: |
      提供者 P 用一个以自己地址命名的临时节点来注册，消费者 C 维护着一份地址列表。

      如果节点已经存在，P 就当作好消息，继续运行。这次运行中 P 崩溃了，过了好一阵才有人重启它。
  break:
    title: 重启得再快一点
    text: |
      生产环境里没人会等那么久，守护进程一秒之内就会把崩溃的进程拉起来。
    goal: 让 P 最终处于运行状态，却不在注册中心里。
    hints:
      - 崩溃的客户端留下的节点，要等会话过期才会消失。
      - 先让 P 注册，再让它崩溃、立即重启并单步执行。然后让时间流逝，把 C 执行完。
    solution: |
      新的 P 看到旧会话的节点，就没有创建自己的。旧会话一过期，节点也就没了。
  fix:
    title: 这是谁的节点？
    text: |
      `NodeExists` 只说明名字被占了，并没有说是哪个会话占的。
    goal: 即使重启两次，运行中的 P 最终总在列表里，死掉的 P 总不在。
    hints:
      - 把节点的 `stat.ephemeral_owner` 和 `zk.session_id` 比一比。
      - 如果它属于别的会话，就用 `exists` 监听，等它消失后再创建。
    solution: |
      遇到 `NodeExists` 时查看节点的所有者。不是当前会话，就等节点消失后再试。
notes:
  registered: P 已经注册，C 也知道了它的地址。
  lingers: P 已经死了，但只要会话还在，节点就还在。
  cleared: 会话过期了，C 也去掉了这个地址。
  back: 名字没被占用，所以新的 P 有了自己的节点。
  quick: P 现在有两个会话。节点属于旧的那个，而它的时间快到了。
  ignored: 看起来一切正常：节点在，调用也能到达 P。
  pulled: 旧会话过期，把它的节点一起带走了。
  unlisted: P 运行正常、连接正常，却再也不会有消费者来调用它。
  compared: 节点的所有者不是 P 当前的会话，所以 P 等它消失。
  own: 这个节点才属于活着的会话。
traces:
  slow: 慢慢重启
  taught: 立即重启
  corrected: 立即重启，安然无恙
labels:
  listed: 运行中的提供者在列表里
  honest: 死掉的提供者不在列表里
  unlisted: P 已经重启并在运行，却没有节点。
  absent: P 正在运行，却没有节点。
  ghost: P 已经死了，节点却还在。
  registry: 注册中心
  owner: 节点属于
  known: C 的列表
  present: P 当前的会话
  dead: 已死进程的会话
  already registered: 已经注册过了
  another session owns it: 它属于别的会话
remember:
  - 临时节点属于**会话**，而不属于某个进程或地址。
  - 遇到 `NodeExists`，要把 `ephemeralOwner` 和自己的会话 ID 比较。
  - 退出时主动关闭会话，计划内的重启就完全不会有竞争。
java:
  - zk.exists(path, watcher).getEphemeralOwner() == zk.getSessionId()
  - catch (KeeperException.NodeExistsException e)
