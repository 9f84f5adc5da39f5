version: 1
chapter: watches
order: 10
minutes: 10
variants: [taught, corrected]
traces:
  taught: {fails: current}
  calm: {variant: taught}
  skip: {variant: taught}
  offline: {variant: taught}
  overtaken: {variant: taught, fails: current}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: guess, kind: predict, trace: skip, at: 1, fact: events}
  - {id: break, kind: goal, variant: taught, fails: current, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
