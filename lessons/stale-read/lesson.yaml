version: 1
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
  - {id: break, kind: goal, variant: taught, fails: fresh, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
