version: 1
chapter: locks
order: 60
side: true
minutes: 15
variants: [taught, corrected, twice]
queue: /path/to/lock
search: {faults: 1, kinds: [crash, reconnect]}
traces:
  calm: {variant: taught}
  taught: {fails: progress}
  middle: {variant: taught}
  outage: {variant: taught, fails: empty}
  first-start: {variant: taught, fails: no-error}
  node-deleted: {variant: taught, fails: no-error}
  twice: {fails: progress}
  cut-off-holder: {variant: corrected, fails: exclusive}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fails: progress, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
