version: 2
chapter: discovery
order: 30
side: true
minutes: 25
variants: [taught, watch-first, moving, recursive, same-watcher, corrected]
same_java: {moving: watch-first}
search: {faults: 1, kinds: [expire]}
traces:
  calm: {variant: taught}
  taught: {fails: complete}
  vanished: {variant: taught, fails: complete}
  moving: {fails: current}
  pile-up: {variant: recursive, fails: one-watcher}
  expired: {variant: same-watcher, fails: complete}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: slipped-through, solution: taught}
  - {id: vanished, kind: predict, trace: vanished, at: listed-gone, fact: known}
  - id: fix
    kind: fix
    variant: taught
    solution: watch-first
    checks: [complete, untouched]
    searches:
      - {faults: 1, kinds: [close]}
      - {faults: 0, params: {site: 1, providers: 1}}
  - {id: moved, kind: predict, trace: moving, at: both-known, fact: port-of-b}
  - id: fix-moved
    kind: fix
    variant: moving
    solution: recursive
    checks: [complete, current, untouched]
    searches:
      - {faults: 1, kinds: [close]}
      - {faults: 0, params: {site: 1, providers: 1}}
  - {id: pile-up, kind: predict, trace: pile-up, at: back-again, fact: reloads}
  - id: fix-reconnect
    kind: fix
    variant: recursive
    solution: same-watcher
    searches:
      - {faults: 1, kinds: [reconnect], params: {spare: 1, site: 1, providers: 1}}
      - {faults: 1, kinds: [close]}
  - {id: offline, kind: predict, trace: expired, at: before-expiry, fact: known}
  - id: fix-expiry
    kind: fix
    variant: same-watcher
    solution: corrected
    searches:
      - {faults: 1, kinds: [expire, cut], params: {spare: 1, site: 1, providers: 1}}
      - {faults: 1, kinds: [close]}
