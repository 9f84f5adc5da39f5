# Two clients in one section always fail the check "exclusive". This one states the job,
# so that code which lets nobody in does not pass. Students can read this file.
at_end("deployed", lambda world: any([c.entered > 0 for c in world.clients.values()]))

# A fact answers a prediction, or says whether a goal is met.
fact("inside", lambda world: len(world.inside("deploy")))
fact("both-in", lambda world: len(world.inside("deploy")) == 2 and world.owner("/deploying") == "A")
