# The lesson has no Fix stage, but learners will copy its code.
- {variant: recipe, verdict: holds}
- {variant: recipe.released, only: starlark, verdict: fails}
