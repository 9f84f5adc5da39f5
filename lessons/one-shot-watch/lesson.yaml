version: 2
chapter: watches
order: 10
minutes: 10
variants: [taught, corrected]
traces:
  taught: {fails: current}
  calm: {variant: taught}
  stuck: {variant: taught, fails: current}
  skip: {variant: taught}
  offline: {variant: taught}
  overtaken: {variant: taught, fails: current, only: starlark}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: guess, kind: predict, trace: skip, at: 1, fact: events}
  - {id: break, kind: goal, variant: taught, fact: watch-lost, solution: stuck}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    checks: [current, rewritten]
    searches:
      - {faults: 0}
      - {faults: 0, params: {again: 1}}
