# What an answer must do. Students can read this file, and docs/recipes.md says what `world` has.
# always(name, fn) checks every state, and at_end(name, fn) each in which nothing more can happen.
# A function fails its check by returning False, or a sentence that tells the student what is wrong.

# Two clients in one section always fail the check "exclusive". This one states the job,
# so that code which lets nobody in does not pass.
at_end("deployed", lambda world: any([c.entered > 0 for c in world.clients.values()]))
