version: 2
chapter: watches
order: 70
side: true
minutes: 8
variants: [follow, careful, modes]
traces:
  slow: {variant: follow}
  offline: {variant: follow}
  gap: {variant: follow}
stages:
  - {id: watch, kind: watch, trace: follow}
  - {id: slow, kind: predict, trace: slow, at: three-events, fact: rereads}
  - {id: offline, kind: predict, trace: offline, at: missed, fact: events}
  - {id: gap, kind: goal, variant: follow, fact: slipped-through, solution: gap}
  - {id: careful, kind: watch, trace: careful}
  - {id: modes, kind: watch, trace: modes}
