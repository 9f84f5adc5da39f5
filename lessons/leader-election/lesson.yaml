version: 1
chapter: election
order: 10
minutes: 11
variants: [taught, corrected]
queue: /path/to/election
search: {faults: 1, kinds: [crash]}
traces:
  calm: {variant: taught}
  taught: {fails: has-leader}
  own-node: {variant: taught, fails: has-leader}
  blip: {variant: taught, fails: one-node}
  two-leaders: {variant: taught, fails: rightful}
  lost-notify: {variant: taught, fails: has-leader}
  step-down: {variant: corrected}
  paused: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, trace: calm, at: 16, fails: has-leader, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
  - {id: deposed, kind: predict, trace: two-leaders, at: 9, fact: believers}
  - {id: step-down, kind: watch, trace: step-down}
