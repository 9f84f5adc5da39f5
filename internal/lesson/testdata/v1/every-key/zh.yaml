title: 有名无实的锁
stages:
  watch:
    title: 观察
    text: |
      第一行
      第二行
  guess:
    title: 预测
    question: 两个都能进去吗？
    options: {True: 都能, False: 只有一个}
  break: {title: 破坏, goal: 让两个都进去。}
  fix: {title: 修复}
notes: {both: 两个都进去了。}
