version: 2
chapter: watches
order: 30
side: true
minutes: 8
variants: [answers, children, sync, async]
traces:
  newer: {variant: sync}
  async: {fails: no-error}
stages:
  - {id: watch, kind: watch, trace: answers}
  - {id: order, kind: predict, trace: children, at: five, fact: order}
  - {id: stat, kind: goal, variant: sync, fact: overtaken, solution: newer}
  - {id: pile, kind: predict, trace: sync, at: three-watchers, fact: wakeups}
  - {id: callback, kind: predict, trace: async, at: waiting, fact: printed}
