version: 2
chapter: basics
order: 10
minutes: 4
variants: [billing]
traces:
  race: {variant: billing}
  crash: {variant: billing}
  back: {variant: billing}
  choose: {variant: billing}
stages:
  - {id: watch, kind: watch, trace: billing}
  - {id: race, kind: predict, trace: race, fact: billers}
  - {id: crash, kind: watch, trace: crash, at: settled}
  - {id: back, kind: predict, trace: back, at: restarted, fact: billers}
  - {id: choose, kind: goal, variant: billing, fact: c-chosen, solution: choose}
