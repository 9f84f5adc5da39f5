version: 1
chapter: sessions
order: 20
stages:
  - {id: watch, kind: watch, trace: recipe}
  - {id: guess, kind: predict, trace: too-late, at: 4, fact: node-of-c}
  - {id: mislead, kind: goal, fact: wrong-both-ways, solution: mislead}
