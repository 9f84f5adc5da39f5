version: 2
chapter: zab
order: 10
side: true
minutes: 12
variants: [three, five, free]
traces:
  settled: {variant: three}
  behind: {variant: three}
  epoch: {variant: three}
  rounds: {variant: three}
  takeover: {variant: free}
stages:
  - {id: watch, kind: watch, trace: three}
  - {id: one-by-one, kind: predict, trace: five, fact: leader}
  - {id: history, kind: goal, trace: settled, at: 1, fact: lowest-leads, solution: behind}
  - {id: epoch, kind: predict, trace: epoch, at: both-back, fact: leader}
  - {id: rounds, kind: predict, trace: rounds, at: all-stopped, fact: round-and-epoch}
  - {id: play, kind: goal, trace: free, fact: taken-over, solution: takeover}
