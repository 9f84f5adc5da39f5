version: 2
chapter: basics
order: 60
side: true
minutes: 7
variants: [plain, big-data, big-list]
traces:
  by-hand: {variant: plain}
stages:
  - {id: watch, kind: watch, trace: plain}
  - {id: clear, kind: goal, trace: plain, at: 6, fact: cleared, solution: by-hand}
  - {id: data, kind: predict, trace: big-data, at: 2, fact: last-write}
  - {id: list, kind: predict, trace: big-list, at: 7, fact: last-list}
