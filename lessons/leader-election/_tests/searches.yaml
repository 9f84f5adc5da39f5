# The solution claims to survive faults that would make the stage's search too slow for a browser.
- {variant: corrected, only: starlark, verdict: holds, faults: 1, kinds: [cut, expire]}
