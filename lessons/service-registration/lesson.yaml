version: 1
chapter: discovery
order: 10
minutes: 11
variants: [taught, corrected, new-handle, recreate]
search: {faults: 2, kinds: [cut, expire]}
traces:
  calm: {variant: taught}
  taught: {fails: once}
  expired: {variant: taught, fails: listed}
  no-parent: {variant: taught, fails: listed}
  new-handle: {fails: listed}
  recreate: {fails: steady}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fails: once, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
