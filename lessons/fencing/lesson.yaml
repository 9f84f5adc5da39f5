version: 2
chapter: production
order: 10
minutes: 7
variants: [taught, corrected]
queue: /locks
search: {faults: 1, kinds: [pause]}
traces:
  taught: {fails: newest}
  calm: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: woke-and-overwrote, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 0, params: {calm: 1}}
      - {faults: 1, kinds: [pause], only: java}
      - {faults: 1, kinds: [pause], params: {tickets: 1}, only: starlark}
  - {id: fenced, kind: watch, trace: corrected}
