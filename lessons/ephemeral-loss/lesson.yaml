version: 2
chapter: sessions
order: 10
minutes: 5
stages:
  - {id: watch, kind: watch, trace: recipe}
  - {id: guess, kind: predict, trace: too-late, at: cut-again, fact: node-of-c}
  - {id: mislead, kind: goal, fact: wrong-both-ways, solution: mislead}
