version: 2
chapter: basics
order: 30
minutes: 6
variants: [kinds, parents, numbers, refused]
traces:
  by-hand: {variant: parents}
  restart: {variant: numbers}
  refused: {fails: no-error}
stages:
  - {id: watch, kind: watch, trace: kinds}
  - {id: deep, kind: predict, trace: parents, fact: last-result}
  - {id: build, kind: goal, variant: parents, fact: greeted, solution: by-hand}
  - {id: number, kind: predict, trace: numbers, at: 5, fact: last-number}
