version: 1
chapter: basics
order: 50
side: true
minutes: 8
variants: [atomic, separate]
search: {faults: 1, kinds: [crash]}
traces:
  dropped: {variant: separate, fails: once}
stages:
  - {id: watch, kind: watch, trace: separate}
  - {id: break, kind: goal, variant: separate, fails: once, solution: dropped}
  - {id: loser, kind: predict, trace: atomic, at: 1, fact: doing}
