version: 2
chapter: basics
order: 50
side: true
minutes: 8
variants: [separate, corrected, atomic]
search: {faults: 1, kinds: [crash]}
traces:
  dropped: {variant: separate, fails: once}
stages:
  - {id: watch, kind: watch, trace: separate}
  - {id: break, kind: goal, variant: separate, fact: dropped, solution: dropped}
  - {id: fix, kind: fix, variant: separate, solution: corrected}
  - {id: loser, kind: predict, trace: atomic, at: 1, fact: doing}
