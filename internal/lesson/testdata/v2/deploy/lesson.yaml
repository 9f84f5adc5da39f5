# A folder in format 2 that uses all that the format added. It must go on loading as it is.
version: 2
chapter: locks
variants: [taught, corrected, crowd, alone]
same_java: {crowd: corrected}
traces:
  taught: {fails: exclusive}
  short: {only: starlark}
stages:
  - {id: watch, kind: watch, trace: corrected}
  - {id: guess, kind: predict, trace: taught, at: looked, fact: inside}
  - {id: crowd, kind: watch, trace: crowd}
  - {id: first, kind: fix, variant: taught, solution: corrected, checks: []}
  - id: fix
    kind: fix
    variant: taught
    solution: corrected
    searches:
      - {faults: 0}
      - {faults: 0, params: {deployers: 3}}
      - {faults: 1, kinds: [crash], only: starlark}
