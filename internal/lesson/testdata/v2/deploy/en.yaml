title: Look, then leap
stages:
  watch:
    title: One deploys
    text: |
      A call {{throws `NodeExistsException`|returns `NodeExists`}} if the node is there. `{{1}}` stays.
  guess:
    title: Predict
    question: How many will be deploying at the end?
    options: {1: One, 2: "{{Both threads|Both clients}}"}
  crowd: {title: A crowd}
  first: {title: Keep them apart}
  fix:
    title: Fix it
    solution: Let `create` decide.
notes:
  claimed: Client A's {{create returned|create has no err}}.
traces:
  short: A short run
labels: {deployed: Someone deploys}
