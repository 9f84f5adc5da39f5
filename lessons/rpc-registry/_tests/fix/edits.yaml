starlark:
  fails:
    any version: {replace: ["read.stat.version", "-1"]}
    no retry: {replace: ["lookup(zk) if wrote.err", "None if wrote.err"]}
    no look at stop: {replace: ["\"stop\" not in read.data", "True"]}
    no write: {replace: ["    wrote = ", "    return used\n    wrote = "]}
