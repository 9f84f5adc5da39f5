version: 2
chapter: election
order: 10
minutes: 11
variants: [taught, corrected, step-down]
queue: /path/to/election
search: {faults: 2, kinds: [crash]}
traces:
  calm: {variant: taught}
  taught: {fails: has-leader}
  own-node: {variant: taught, fails: has-leader}
  blip: {variant: taught}
  two-leaders: {variant: corrected, fails: rightful}
  paused: {variant: step-down}
  middle: {variant: corrected}
  comeback: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, trace: calm, at: calm-end, fact: stuck, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 2, kinds: [crash], only: starlark}
      - {faults: 1, kinds: [crash], params: {candidates: 2}, only: java}
      - {faults: 2, kinds: [crash], params: {terms: 1}, only: java}
  - {id: deposed, kind: predict, trace: two-leaders, at: leader-expired, fact: believers}
  - {id: step-down, kind: watch, trace: step-down}
  - {id: review-1, kind: predict, trace: middle, at: in-line, fact: last-watches}
  - {id: review-2, kind: predict, trace: comeback, at: failover, fact: leader}
