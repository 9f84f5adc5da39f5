version: 2
chapter: locks
order: 80
side: true
minutes: 15
variants: [taught, corrected]
search: {faults: 1, kinds: [crash]}
traces:
  calm: {variant: corrected}
  late: {variant: corrected}
  taught: {fails: alone}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: late, kind: predict, trace: late, at: writer-waits, fact: late-reader}
  - {id: break, kind: goal, variant: taught, fact: overtook, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 0, params: {gaps: 1}}
      - {faults: 1, kinds: [crash], params: {writers: 2}}
      - {faults: 0, params: {readers-meet: 1}}
