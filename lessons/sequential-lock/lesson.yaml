version: 2
chapter: locks
order: 40
minutes: 12
variants: [taught, corrected]
queue: /locks02
search: {faults: 1, kinds: [crash]}
traces:
  taught: {fails: exclusive}
  calm: {variant: taught}
  hang: {variant: taught, fails: progress}
  leak: {variant: taught, fails: progress}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fails: exclusive, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
