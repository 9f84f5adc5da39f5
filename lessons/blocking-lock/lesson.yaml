version: 2
chapter: locks
order: 60
side: true
minutes: 15
variants: [taught, latched, corrected, twice]
queue: /path/to/lock
search: {faults: 1, kinds: [crash, reconnect]}
traces:
  calm: {variant: taught}
  taught: {fails: progress}
  middle: {variant: taught}
  outage: {variant: latched, fails: empty}
  first-start: {variant: taught, fails: no-error}
  node-deleted: {variant: taught, fails: no-error}
  twice: {fails: progress}
  cut-off-holder: {variant: corrected, fails: exclusive}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: asleep, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: latched
    # It takes three clients to show that a waiter must list again.
    searches: [{faults: 1, kinds: [crash], params: {clients: 3}}]
  - {id: outage, kind: predict, trace: outage, at: before-cut, fact: left}
  - {id: fix-outage, kind: fix, variant: latched, solution: corrected}
