# The lesson has no Fix stage, but learners will copy its code.
- {variant: recipe, verdict: holds, only: starlark}
- {variant: recipe, verdict: holds, params: {apps: 1}, only: java}
- {variant: recipe, verdict: holds, params: {apps: 1}, faults: 1, kinds: [reconnect], only: java}
- {variant: recipe.released, only: starlark, verdict: fails}
