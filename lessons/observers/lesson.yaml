version: 2
chapter: zab
order: 50
side: true
minutes: 8
variants: [five]
stages:
  - {id: watch, kind: watch, trace: five, at: ready}
  - {id: one-voter, kind: predict, trace: one-voter, at: three-up, fact: serving}
  - {id: two-voters, kind: goal, trace: settled, at: 1, fact: promised-by-two, solution: two-voters}
  - {id: no-ack, kind: predict, trace: no-ack, at: four-up, fact: logged-on}
  - {id: lag, kind: goal, trace: settled, at: 1, fact: caught-up, solution: lag}
