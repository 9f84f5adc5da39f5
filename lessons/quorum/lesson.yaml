version: 2
chapter: ensemble
order: 10
minutes: 7
variants: [three, four, five, read-only]
same_java: {four: three, five: three}
simulator_only: true
traces:
  split: {variant: five}
  outage: {variant: three}
stages:
  - {id: watch, kind: watch, trace: three}
  - {id: four, kind: predict, trace: four, at: 2, fact: last}
  - {id: five, kind: goal, variant: five, fact: refused, solution: five}
  - {id: read-only, kind: predict, trace: read-only, at: two-stopped, fact: both}
  - {id: review-1, kind: predict, trace: split, at: 1, fact: last}
  - {id: review-2, kind: predict, trace: outage, at: no-quorum, fact: alive}
