title: One deployer at a time
summary: Why exists followed by create is not a lock.
stages:
  guess:
    title: Look, then leap
    text: Both deployers have called `exists`, and neither found the node.
    question: How many will be deploying at the end?
    options: {1: One, 2: Both}
    solution: Client B's `create` fails, but it only prints that and goes on.
  break:
    title: Two at once
    goal: Get both deployers in at once, with client A as the node's owner.
    hints: [Let both look before either creates.]
    solution: Let both look, and let client A create the node. Then step each until it is inside.
  fix:
    title: Let the server decide
    text: Of two calls to `create` on one path, only one succeeds. Change `tryClaim` to make use of that.
    # As an exercise, a lesson shows only its title, this task and this goal.
    task: Two deployers start at about the same time. Change `tryClaim`.
    goal: Let exactly one deployer in, in any order of steps.
    solution: Drop `exists`, and go on only if `create` succeeds.
notes:
  both-looked: Each has seen that nobody is deploying. Soon that will not be true.
labels: {deployed: Someone deploys}
remember:
  - Of two calls to `create` on one path, exactly one succeeds.
