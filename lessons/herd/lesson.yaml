version: 2
chapter: locks
order: 30
side: true
minutes: 6
variants: [same-name, sequential, one-session]
params:
  contenders: {min: 2, max: 50, default: 10}
plot: {param: contenders, variants: [same-name, sequential]}
traces:
  stampede: {variant: same-name}
stages:
  - {id: watch, kind: watch, trace: stampede}
  - {id: count, kind: predict, trace: same-name, at: count-here, fact: wakeups}
  - {id: queue, kind: predict, trace: sequential, at: chain, fact: wakeups}
  - {id: shared, kind: predict, trace: one-session, at: shared, fact: wakeups}
