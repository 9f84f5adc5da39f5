version: 2
chapter: production
order: 30
side: true
minutes: 12
variants: [taught, corrected]
queue: /locks/billing
search: {faults: 1, kinds: [expire]}
traces:
  taught: {fails: one-job}
  calm: {variant: taught}
  long: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: guess, kind: predict, trace: long, at: suspended-long, fact: acquired}
  - {id: break, kind: goal, trace: calm, at: standby, fact: both-work, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 1, kinds: [reconnect], params: {rival: 0}}
      - {faults: 0, params: {rival: 0, drill: 1}}
