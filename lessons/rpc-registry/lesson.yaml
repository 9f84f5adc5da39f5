version: 1
chapter: discovery
order: 40
side: true
minutes: 15
variants: [taught, corrected]
traces:
  shell: {variant: taught}
  ready: {variant: taught}
  taught: {fails: found}
  stale: {variant: taught, fails: truthful}
  stop-ignored: {variant: taught, fails: truthful}
  re-enabled: {variant: taught}
  joining: {variant: taught, fails: found}
  expired: {variant: taught, fails: found}
  first-start: {variant: taught, fails: no-error}
  dead-provider: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: shell}
  - {id: break, kind: goal, trace: ready, at: 8, fact: version-refused, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
