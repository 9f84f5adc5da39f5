version: 1
chapter: sessions
order: 20
minutes: 9
variants: [outage, tour, read-only]
traces:
  blip: {variant: outage}
  expired: {variant: outage}
  pause: {variant: outage}
  servers-down: {variant: read-only}
stages:
  - {id: watch, kind: watch, trace: blip}
  - {id: guess, kind: predict, trace: outage, at: 6, fact: told}
  - {id: expire, kind: goal, variant: outage, fact: told-expired, solution: expired}
  - {id: tour, kind: watch, trace: tour}
