version: 1
chapter: watches
order: 50
minutes: 6
stages:
  - {id: watch, kind: watch, trace: recipe}
  - {id: away, kind: predict, trace: away, at: 15, fact: history-of-c}
  - {id: split, kind: goal, fact: three-ways, solution: split}
