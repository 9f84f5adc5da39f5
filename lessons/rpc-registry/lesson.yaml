version: 2
chapter: discovery
order: 40
side: true
minutes: 15
variants: [taught, corrected]
traces:
  shell: {variant: taught}
  taught: {fails: found}
  stop-ignored: {variant: taught, fails: truthful}
  dead-provider: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: shell}
  - {id: stale, kind: predict, trace: stop-ignored, at: stopped, fact: last-answer}
  - {id: break, kind: goal, trace: taught, at: up, fact: version-refused, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 0}
      - {faults: 0, params: {steady: 1}}
