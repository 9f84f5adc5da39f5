version: 2
chapter: production
order: 20
minutes: 10
variants: [taught, corrected, reentry, two-objects]
queue: /locks/orders
traces:
  calm: {variant: taught}
  lost: {variant: taught}
  taught: {fails: exclusive}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: lost, kind: predict, trace: lost, at: about-to-create, fact: nodes}
  - {id: break, kind: goal, trace: calm, at: connected, fact: barged-in, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 0, params: {taken: 1}}
      - {faults: 0}
      - {faults: 0, params: {alone: 1}}
      - {faults: 0, params: {alone: 2}}
  - {id: review-1, kind: predict, trace: reentry, at: first-node, fact: nodes}
  - {id: review-2, kind: predict, trace: two-objects, at: first-node, fact: answer}
