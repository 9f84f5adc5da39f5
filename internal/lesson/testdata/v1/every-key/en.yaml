title: A lock in name only
summary: One line.
stages:
  watch:
    title: Watch
    text: A `create` returns List<String> <script>alert(1)</script> [here](javascript:alert(1)).
  guess:
    title: Guess
    question: Do both get in?
    options: {True: Both do, False: Only one}
  break:
    title: Break it
    goal: Get both in.
    hints: [Step **both**.]
    solution: Step each once.
  fix:
    title: Fix it
notes: {both: Both are inside.}
traces: {quiet: One at a time}
labels: {workers: Workers}
remember: [Ask *first*.]
java: ["zk.create(path, data, acl, CreateMode.EPHEMERAL)"]
