version: 2
chapter: locks
order: 40
minutes: 12
variants: [taught, corrected]
queue: /locks02
search: {faults: 1, kinds: [crash]}
traces:
  taught: {fails: exclusive}
  calm: {variant: taught}
  hang: {variant: taught, fails: progress}
  leak: {variant: taught, fails: progress}
  early-release: {variant: corrected}
  holder-crashes: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: jumped, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 1, kinds: [crash], only: starlark}
      - {faults: 1, kinds: [crash], params: {clients: 2}, only: java}
      - {faults: 1, kinds: [crash], params: {crowd: 1}, only: java}
  - {id: review-1, kind: predict, trace: early-release, at: released-early, fact: watch-result}
  - {id: review-2, kind: predict, trace: holder-crashes, at: before-crash, fact: woken-when}
