version: 1
chapter: locks
order: 50
side: true
minutes: 12
variants: [taught, corrected]
queue: /locks
search: {faults: 1, kinds: [lose-request, lose-reply]}
traces:
  taught: {fails: progress}
  request: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: request}
  - {id: break, kind: goal, variant: taught, fails: progress, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
