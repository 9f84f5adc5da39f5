title: 一次只让一个部署
summary: 为什么先 exists 再 create 算不上锁。
stages:
  guess:
    title: 先看再动
    text: 两个部署者都调用了 `exists`，都没有看到节点。
    question: 最后会有几个在部署？
    options: {1: 一个, 2: 两个}
    solution: 客户端 B 的 `create` 失败了，但它只是打印一句话就继续往下走。
  break:
    title: 两个同时进入
    goal: 让两个部署者同时进入，并且节点属于客户端 A。
    hints: [在任何一个创建节点之前，先让两个都看一眼。]
    solution: 先让两个都看一眼，再让客户端 A 创建节点，然后让两个都走到临界区里。
  fix:
    title: 让服务器来决定
    text: 对同一路径的两次 `create`，只有一次会成功。请利用这一点修改 `tryClaim`。
    # 作为练习时，课程只显示标题，以及这里的 task 和 goal。
    task: 两个部署者几乎同时启动。请修改 `tryClaim`。
    goal: 无论各步的顺序如何，都恰好让一个部署者进入。
    solution: 去掉 `exists`，只在 `create` 成功时才继续。
notes:
  both-looked: 两个都看到没有人在部署。这很快就不成立了。
labels: {deployed: 有人完成部署}
remember:
  - 对同一路径的两次 `create`，恰好有一次成功。
