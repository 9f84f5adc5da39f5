version: 1
chapter: locks
order: 20
minutes: 9
variants: [taught, corrected]
search: {faults: 1, kinds: [crash, lose-reply]}
traces:
  calm: {variant: taught, fails: work-first}
  taught: {fails: served}
  work-fails: {variant: taught, fails: released}
  lost-reply: {variant: taught, fails: released}
  foreign-unlock: {variant: taught, fails: exclusive}
  no-parent: {variant: taught, fails: served}
  own-node: {variant: corrected}
stages:
  - {id: watch, kind: watch, trace: calm}
  - {id: break, kind: goal, variant: taught, fact: asleep, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
