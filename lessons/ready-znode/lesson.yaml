version: 2
chapter: watches
order: 60
side: true
minutes: 12
variants: [taught, twice, corrected]
traces:
  taught: {fails: matching}
  twice: {fails: matching}
  calm: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: mixed, solution: taught}
  - {id: again, kind: predict, trace: twice, at: port-read, fact: address}
  - id: fix
    kind: fix
    variant: twice
    solution: corrected
    searches:
      - {faults: 0}
      - {faults: 0, params: {moves: 2}}
      - {faults: 0, params: {moves: 0}}
