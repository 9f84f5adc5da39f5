version: 2
chapter: zab
order: 40
side: true
minutes: 9
variants: [three]
stages:
  - {id: watch, kind: watch, trace: three, at: ready}
  - {id: two, kind: goal, trace: settled, at: start, fact: two-leaders, solution: two}
  - {id: commit, kind: predict, trace: commit, at: both-lead, fact: promised-through}
  - {id: stale, kind: goal, trace: two, at: both-lead, fact: stale-after-sync, solution: stale}
