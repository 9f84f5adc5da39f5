version: 1
chapter: discovery
order: 30
side: true
minutes: 25
variants: [taught, corrected]
search: {faults: 1, kinds: [expire]}
traces:
  calm: {variant: taught}
  taught: {fails: complete}
  vanished: {variant: taught, fails: complete}
  moved: {variant: taught, fails: current}
  pile-up: {variant: taught, fails: one-watcher}
  expired: {variant: taught, fails: complete}
  self-heal: {variant: taught}
  reconnect: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fails: complete, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
