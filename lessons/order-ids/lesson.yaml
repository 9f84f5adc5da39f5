version: 1
chapter: locks
order: 10
side: true
minutes: 10
variants: [taught, corrected, one-process, no-lock]
search: {faults: 1, kinds: [crash]}
traces:
  one-process: {fails: job}
  no-lock: {fails: unique}
  taught: {fails: unique}
stages:
  - {id: watch, kind: watch, trace: one-process}
  - {id: break, kind: goal, variant: taught, fails: unique, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
