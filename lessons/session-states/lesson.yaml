version: 2
chapter: sessions
order: 20
minutes: 9
variants: [outage, renew, unknown, tour, read-only]
traces:
  blip: {variant: outage}
  expired: {variant: outage}
  pause: {variant: outage}
  crashed: {variant: outage}
  restarted: {variant: outage}
  lost-request: {variant: unknown}
  old-handle: {variant: unknown}
  servers-down: {variant: read-only}
stages:
  - {id: watch, kind: watch, trace: blip}
  - {id: guess, kind: predict, trace: outage, at: cut-again, fact: told}
  - {id: expire, kind: goal, variant: outage, fact: told-expired, solution: expired}
  - {id: tour, kind: watch, trace: renew}
  - {id: request, kind: watch, trace: lost-request}
  - {id: reply, kind: predict, trace: unknown, at: 1, fact: first-result}
  - {id: review-1, kind: predict, trace: crashed, at: crash, fact: node-a}
  - {id: review-2, kind: predict, trace: restarted, at: running-again, fact: last-result}
  - {id: review-3, kind: predict, trace: old-handle, at: healed, fact: first-result}
