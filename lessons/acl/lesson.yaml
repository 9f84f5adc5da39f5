version: 2
chapter: production
order: 40
side: true
minutes: 7
traces:
  guard: {variant: recipe}
  login: {variant: recipe}
  child: {variant: recipe}
stages:
  - {id: watch, kind: watch, trace: guard}
  - {id: child, kind: predict, trace: child, at: 5, fact: child}
  - {id: delete, kind: predict, trace: recipe, at: 6, fact: delete}
  - {id: login, kind: goal, variant: recipe, fact: opened, solution: login}
