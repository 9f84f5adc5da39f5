version: 1
chapter: ensemble
order: 10
minutes: 7
variants: [three, four, five, read-only]
simulator_only: true
traces:
  split: {variant: five}
stages:
  - {id: watch, kind: watch, trace: three}
  - {id: four, kind: predict, trace: four, at: 2, fact: last}
  - {id: five, kind: goal, variant: five, fact: refused, solution: five}
  - {id: read-only, kind: predict, trace: read-only, at: 4, fact: both}
