version: 2
chapter: watches
order: 40
side: true
minutes: 5
variants: [two, same, both]
traces:
  deleted: {variant: both}
stages:
  - {id: watch, kind: watch, trace: two}
  - {id: same, kind: predict, trace: same, at: asked-twice, fact: runs}
  - {id: twice, kind: goal, variant: both, fact: ran-twice, solution: both}
  - {id: deleted, kind: predict, trace: deleted, at: 2, fact: runs}
