title: One deployer at a time
stages:
  fix:
    # Students see the task and the goal.
    task: Two deployers start at about the same time. Change `tryClaim`.
    goal: Let exactly one deployer in, in any order of steps.
    # They see these only once you serve with --solutions.
    title: Let the server decide
    solution: Drop `exists`, and go on only if `create` succeeds.
# The words for each check of checks.star.
labels: {deployed: Someone deploys}
