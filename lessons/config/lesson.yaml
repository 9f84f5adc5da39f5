version: 2
chapter: watches
order: 50
minutes: 6
stages:
  - {id: watch, kind: watch, trace: recipe}
  - {id: away, kind: predict, trace: away, at: left-behind, fact: history-of-c}
  - {id: split, kind: goal, fact: three-ways, solution: split}
  - {id: overtaken, kind: watch, trace: overtaken}
  - {id: review-1, kind: predict, trace: same-value, at: 1, fact: events-of-a}
  - {id: review-2, kind: predict, trace: replaced, at: 1, fact: events-of-a}
  - {id: review-3, kind: predict, trace: expired, at: too-long, fact: history-of-c}
