version: 2
chapter: locks
order: 70
side: true
minutes: 10
variants: [taught, corrected]
queue: /locks
search: {faults: 1, kinds: [crash]}
traces:
  calm: {variant: taught}
  gives-up: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: guess, kind: predict, trace: gives-up, at: all-queued, fact: queue}
  - {id: break, kind: goal, variant: taught, fact: stranded, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    # Short limits keep the search of a fix that polls small.
    searches:
      - {faults: 0, params: {lock-is-free: 1}}
      - {faults: 0, params: {holder-stays: 1, millis: 200}}
      - {faults: 0, params: {holder-leaves: 1, millis: 200}}
      - {faults: 0, params: {waiter-leaves: 1, millis: 200}}
      - {faults: 1, kinds: [crash], params: {millis: 20}}
