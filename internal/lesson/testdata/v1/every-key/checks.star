fact("both", lambda world: len(world.inside("orders")) > 1)
