version: 2
chapter: discovery
order: 20
side: true
minutes: 10
variants: [taught, corrected]
search: {faults: 1, kinds: [restart]}
traces:
  slow: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: slow}
  - {id: break, kind: goal, variant: taught, fact: vanished, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 2, kinds: [restart, crash], params: {consumer: 0}}
      - {faults: 0, params: {handover: 1}}
