version: 2
chapter: watches
order: 80
side: true
minutes: 15
variants: [taught, following, corrected]
search: {faults: 1, kinds: [cut]}
traces:
  taught: {fails: own-data}
  calm: {variant: taught}
  new-child: {variant: taught}
  misfiled: {variant: taught, fails: own-data}
  stale-list: {variant: taught, fails: same-names}
  gap: {variant: taught, fails: same-names}
  offline: {variant: following, fails: same-names}
  reconnect: {variant: corrected}
  expired: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: guess, kind: predict, trace: new-child, at: 5, fact: last-event}
  - {id: break, kind: goal, variant: taught, fact: misfiled, solution: misfiled}
  - id: fix
    kind: fix
    variant: taught
    solution: following
    checks: [same-names, same-data, changed]
    searches:
      - {faults: 0}
      - {faults: 0, params: {other: 1}}
  - {id: offline, kind: predict, trace: offline, at: away, fact: held}
  - id: fix-reconnect
    kind: fix
    variant: following
    solution: corrected
    checks: [same-names, same-data, changed]
    searches:
      - {faults: 1, kinds: [cut]}
      - {faults: 1, kinds: [cut], params: {other: 1}}
