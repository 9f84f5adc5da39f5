version: 1
chapter: production
order: 30
variants: [taught, corrected]
search: {faults: 2, kinds: [restart]}
traces:
  taught: {fails: listed}
  slow: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: slow}
  - {id: break, kind: goal, variant: taught, fails: listed, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
