version: 2
chapter: discovery
order: 10
minutes: 11
variants: [taught, corrected, new-handle, recreate]
search: {faults: 1, kinds: [cut, expire]}
traces:
  calm: {variant: taught}
  taught: {fails: once}
  expired: {variant: taught, fails: listed}
  no-parent: {variant: taught, fails: listed}
  new-handle: {fails: listed}
  recreate: {fails: steady}
  crashed: {variant: corrected}
  history: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: registered-twice, solution: taught}
  - {id: expired, kind: predict, trace: expired, at: away, fact: listed-names}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 2, kinds: [reconnect, lose-request, lose-reply], params: {providers: 1, brief: 1}}
      - {faults: 2, kinds: [cut, expire], params: {providers: 1}}
      - {faults: 1, kinds: [crash, expire, lose-reply]}
  - {id: review-1, kind: predict, trace: crashed, at: crashed, fact: listed-names}
  - {id: review-2, kind: predict, trace: history, at: first-node, fact: creates}
