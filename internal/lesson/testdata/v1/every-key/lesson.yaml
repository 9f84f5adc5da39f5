version: 1
chapter: locks
order: 40
variants: [taught, corrected]
queue: /locks
simulator_only: true
search: {faults: 1, kinds: [crash]}
params:
  workers: {min: 2, max: 5, default: 2}
plot: {param: workers, variants: [taught, corrected]}
traces:
  taught: {fails: exclusive}
  quiet: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: taught}
  - {id: guess, kind: predict, trace: taught, at: 1, fact: both}
  - {id: break, kind: goal, variant: taught, fails: exclusive, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
