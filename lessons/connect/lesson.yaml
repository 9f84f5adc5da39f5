version: 2
chapter: basics
order: 20
minutes: 6
variants: [hello, hasty, timeouts, no-watcher]
traces:
  no-server: {variant: hasty}
  too-wide: {variant: hasty}
  no-watcher: {fails: no-error}
stages:
  - {id: watch, kind: watch, trace: hello}
  - {id: early, kind: predict, trace: hasty, fact: first-call}
  - {id: fail, kind: goal, variant: hasty, fact: lost, solution: no-server}
  - {id: twice, kind: predict, trace: too-wide, at: 2, fact: cheers}
  - {id: timeout, kind: predict, trace: timeouts, at: d-asks, fact: granted-to-d}
