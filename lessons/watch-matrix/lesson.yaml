version: 2
chapter: watches
order: 20
side: true
minutes: 7
variants: [kinds, surprises, matrix, types]
traces:
  missing: {variant: surprises}
  new-child: {variant: surprises}
stages:
  - {id: kinds, kind: watch, trace: kinds}
  - {id: missing, kind: predict, trace: missing, at: 2, fact: last-event}
  - {id: new-child, kind: predict, trace: new-child, at: 3, fact: relisted}
  - {id: child-data, kind: predict, trace: surprises, at: armed, fact: last-event}
  - {id: matrix, kind: watch, trace: matrix}
  - {id: types, kind: watch, trace: types}
