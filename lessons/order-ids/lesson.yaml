version: 2
chapter: locks
order: 10
side: true
minutes: 10
variants: [taught, corrected, one-process, no-lock]
same_java: {one-process: taught}
search: {faults: 1, kinds: [crash]}
traces:
  no-lock: {fails: unique}
  taught: {fails: unique}
stages:
  - {id: watch, kind: watch, trace: one-process}
  - {id: break, kind: goal, variant: taught, fact: overtaken, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 1, kinds: [crash], params: {threads: 1}, only: java}
      - {faults: 0, only: java}
      - {faults: 0, params: {in-turn: 1}, only: java}
      - {faults: 1, kinds: [crash], only: starlark}
      - {faults: 0, params: {renamed: 1}, only: starlark}
