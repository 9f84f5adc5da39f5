version: 2
chapter: zab
order: 20
side: true
minutes: 10
variants: [three, five]
traces:
  settled: {variant: three}
  proposed: {variant: three}
  open: {variant: three}
  unseen: {variant: three}
  sync: {variant: three}
  order: {variant: three}
stages:
  - {id: watch, kind: watch, trace: three, at: ready}
  - {id: enough, kind: predict, trace: five, at: four-acks, fact: acks-at-commit}
  - {id: order, kind: predict, trace: order, at: first-sent, fact: history}
  - {id: open, kind: goal, trace: proposed, at: 2, fact: logged-but-open, solution: open}
  - {id: unseen, kind: goal, trace: settled, at: 1, fact: logged-but-unseen, solution: unseen}
  - {id: sync, kind: predict, trace: sync, at: stale, fact: synced-read}
