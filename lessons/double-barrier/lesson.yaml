version: 2
chapter: election
order: 20
side: true
minutes: 12
variants: [taught, corrected]
traces:
  taught: {fails: everyone-finishes}
  calm: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: miscounted, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 0}
      - {faults: 0, params: {workers: 3, absent: 1}}
      - {faults: 0, params: {workers: 3, absent: 2}}
      - {faults: 0, params: {workers: 3, absent: 3}}
      - {faults: 0, params: {workers: 3}}
