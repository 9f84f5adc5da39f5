version: 2
chapter: ensemble
order: 30
side: true
minutes: 8
variants: [taught, corrected]
simulator_only: true
search: {faults: 1, kinds: [hold]}
traces:
  taught: {fails: fresh}
  calm: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, trace: calm, at: begin, fails: fresh, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    checks: [delivered]  # a read that is tried again may fail on the way
    searches:
      - {faults: 1, kinds: [hold]}
      - {faults: 1, kinds: [hold], params: {status: 1}}
