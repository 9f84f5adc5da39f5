version: 2
chapter: zab
order: 30
side: true
minutes: 14
variants: [three, small-window]
traces:
  half-way: {variant: three}
  proposed: {variant: three}
  lost: {variant: three}
  orphan: {variant: three}
  kept: {variant: three}
  snap: {variant: three}
  far-behind: {variant: small-window}
stages:
  - {id: watch, kind: watch, trace: three, at: elected}
  - {id: half-way, kind: predict, trace: half-way, at: no-answer, fact: fate}
  - {id: lose, kind: goal, trace: proposed, at: start, fact: truncated, solution: lost}
  - {id: keep, kind: goal, trace: orphan, at: orphaned, fact: orphan-kept, solution: kept}
  - {id: mode, kind: predict, trace: snap, at: moved-on, fact: mode}
  - {id: window, kind: goal, trace: small-window, at: start, fact: too-far-behind, solution: far-behind}
