version: 1
chapter: discovery
order: 20
side: true
minutes: 10
variants: [taught, corrected]
search: {faults: 2, kinds: [restart]}
traces:
  taught: {fails: listed}
  slow: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: slow}
  - {id: break, kind: goal, variant: taught, fails: listed, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
