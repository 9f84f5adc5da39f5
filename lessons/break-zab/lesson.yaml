version: 2
chapter: zab
order: 60
side: true
minutes: 25
variants: [taught, corrected, no-history-in-votes, no-epoch-in-zxids, no-epoch-in-votes, no-history-before-epoch, five]
traces:
  taught: {fails: durability}
  no-history-in-votes: {fails: durability}
  no-epoch-in-zxids: {fails: agreement}
  no-epoch-in-votes: {fails: durability}
  no-history-before-epoch: {fails: durability}
  five: {fails: durability}
  review-votes: {variant: five}
  review-late: {variant: five}
stages:
  - {id: watch, kind: watch, trace: corrected, at: ready}
  - {id: history-in-votes, kind: goal, trace: settled, at: 1, fact: needs-history-in-votes, solution: no-history-in-votes}
  - {id: majority-ack, kind: goal, trace: settled, at: 1, fact: needs-majority-ack, solution: taught}
  - {id: epoch-in-zxids, kind: goal, trace: orphan, at: start, fact: needs-epoch-in-zxids, solution: no-epoch-in-zxids}
  - {id: epoch-in-votes, kind: goal, trace: two-orphans, at: start, fact: needs-epoch-in-votes, solution: no-epoch-in-votes}
  - {id: history-before-epoch, kind: goal, trace: syncing, at: start, fact: needs-history-before-epoch, solution: no-history-before-epoch}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
  - {id: beyond, kind: watch, trace: five, at: slow}
  - {id: review-1, kind: predict, trace: review-votes, at: three-left, fact: leader}
  - {id: review-2, kind: predict, trace: review-late, at: elected, fact: latecomer}
