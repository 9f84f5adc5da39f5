# docs/writing-lessons.md explains each key. The words are in en.yaml or zh.yaml.
version: 2
chapter: Our own systems
variants: [taught, corrected]
# Every order of steps is tried. To try faults too: {faults: 1, kinds: [crash]}
search: {faults: 0}
stages:
  - {id: fix, kind: fix, exercise: true, variant: taught, solution: corrected}
