version: 2
chapter: basics
order: 40
minutes: 12
variants: [taught, corrected, edges, zxids, review]
traces:
  taught: {fails: no-lost-update}
  calm: {variant: taught}
  conflict: {variant: taught, fails: all-counted}
  edges: {fails: no-error}
  absent: {variant: edges}
  gone: {variant: edges}
  reborn: {variant: edges}
  same-bytes: {variant: review}
  old-version: {variant: review}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: overwritten, solution: taught}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    checks: [all-counted]
    searches:
      - {faults: 0}
      - {faults: 0, params: {clients: 3, start: 41}}
      - {faults: 0, params: {visits: 10}}
  - {id: reborn, kind: predict, trace: reborn, at: 3, fact: last-result}
  - {id: zxid, kind: watch, trace: zxids}
  - {id: review-1, kind: predict, trace: same-bytes, at: noted, fact: note-version}
  - {id: review-2, kind: predict, trace: old-version, at: rewritten, fact: last-result}
  - {id: review-3, kind: predict, trace: review, at: left, fact: last-result}
