version: 1
chapter: watches
order: 20
side: true
minutes: 7
variants: [surprises, matrix, types]
traces:
  missing: {variant: surprises}
  new-child: {variant: surprises}
stages:
  - {id: missing, kind: predict, trace: missing, at: 2, fact: last-event}
  - {id: new-child, kind: predict, trace: new-child, at: 3, fact: last-path}
  - {id: child-data, kind: predict, trace: surprises, at: 6, fact: last-event}
  - {id: matrix, kind: watch, trace: matrix}
  - {id: types, kind: watch, trace: types}
