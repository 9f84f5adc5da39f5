# What the learner does. The words are in en.yaml or zh.yaml, and docs/writing-lessons.md explains each key.
version: 2
chapter: Our own systems
variants: [taught, corrected]
traces:
  taught: {fails: exclusive}
stages:
  - {id: guess, kind: predict, trace: taught, at: both-looked, fact: inside}
  - {id: break, kind: goal, variant: taught, fact: both-in, solution: taught}
  - {id: fix, kind: fix, variant: taught, solution: corrected}
