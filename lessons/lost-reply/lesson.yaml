version: 2
chapter: locks
order: 50
side: true
minutes: 12
variants: [taught, corrected]
queue: /locks
search: {faults: 1, kinds: [lose-request, lose-reply]}
traces:
  taught: {fails: progress}
  request: {variant: taught}
stages:
  - {id: watch, kind: watch, trace: request}
  - {id: break, kind: goal, variant: taught, fact: behind-itself, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      # With one loss, code that looks once and then retries blindly would pass.
      - {faults: 2, kinds: [lose-request, lose-reply]}
      - {faults: 1, kinds: [crash]}
