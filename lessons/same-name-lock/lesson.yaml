version: 2
chapter: locks
order: 20
minutes: 9
variants: [taught, corrected, own-node]
search: {faults: 1, kinds: [crash]}
traces:
  calm: {variant: taught, fails: truthful}
  taught: {fails: served}
  work-fails: {variant: taught, fails: released}
  lost-reply: {variant: taught, fails: released}
  foreign-unlock: {variant: taught, fails: exclusive}
  no-parent: {variant: taught, fails: served}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: asleep, solution: taught}
  - {id: throws, kind: predict, trace: work-fails, at: both-in-place, fact: holder}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 1, kinds: [crash]}
      # With only two clients, a lock that waits once and then walks in would pass.
      - {faults: 0, params: {clients: 3}, only: starlark}
      - {faults: 0, params: {crowd: 1}, only: java}
