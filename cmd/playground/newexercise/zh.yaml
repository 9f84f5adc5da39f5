title: 一次只让一个部署
stages:
  fix:
    # 学生能看到 task 和 goal。
    task: 两个部署者几乎同时启动。请修改 `tryClaim`。
    goal: 无论各步的顺序如何，都恰好让一个部署者进入。
    # 下面两项只有加上 --solutions 才会显示。
    title: 让服务器来决定
    solution: 去掉 `exists`，只在 `create` 成功时才继续。
# checks.star 中每项检查的名称。
labels: {deployed: 有人完成部署}
