version: 1
chapter: basics
order: 40
minutes: 12
variants: [taught, corrected, edges]
traces:
  taught: {fails: no-lost-update}
  calm: {variant: taught}
  conflict: {variant: taught, fails: all-counted}
  edges: {fails: no-error}
  absent: {variant: edges}
  gone: {variant: edges}
  reborn: {variant: edges}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fails: no-lost-update, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
  - {id: reborn, kind: predict, trace: reborn, at: 3, fact: last-result}
