version: 2
chapter: election
order: 30
side: true
minutes: 15
variants: [taught, corrected, claim]
traces:
  taught: {fails: once}
  calm: {variant: taught}
  lost: {variant: corrected}
  repeated: {variant: claim, fails: once}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, trace: taught, at: a-worked, fact: first-twice, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    checks: [once, all-done, in-order, empty]
    searches:
      - {faults: 0}
      - {faults: 0, params: {alone: 1}}
      - {faults: 0, params: {alone: 2}}
  - {id: crash, kind: predict, trace: lost, at: crashed, fact: times}
  - {id: claim, kind: watch, trace: claim}
  - {id: repeat, kind: predict, trace: repeated, at: crashed-late, fact: times}
