version: 2
chapter: ensemble
order: 20
side: true
minutes: 6
simulator_only: true
traces:
  leader: {variant: recipe}
  tour: {variant: recipe}
stages:
  - {id: watch, kind: watch, trace: recipe}
  - {id: leader, kind: predict, trace: leader, at: 2, fact: outcome}
  - {id: tour, kind: goal, variant: recipe, fact: on-three, solution: tour}
