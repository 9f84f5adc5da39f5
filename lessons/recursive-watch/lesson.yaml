version: 1
chapter: watches
order: 80
side: true
minutes: 15
variants: [taught, corrected]
search: {faults: 1, kinds: [cut]}
traces:
  taught: {fails: own-data}
  calm: {variant: taught}
  new-child: {variant: taught}
  stale-list: {variant: taught, fails: same-names}
  gap: {variant: taught, fails: same-names}
  offline: {variant: taught, fails: same-names}
  reconnect: {variant: corrected}
  expired: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: guess, kind: predict, trace: new-child, at: 5, fact: last-event}
  - {id: break, kind: goal, variant: taught, fails: own-data, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
