starlark:
  holds:
    following the hints:
      from: taught
      replace:
        - "zk.name)"
        - "zk.name, token=state.ticket)"
  fails:
    one token for all: {replace: ["token=state.ticket", "token=1"]}
    a look at the lock in place of a token: {replace: ["saved = store.set(\"report\", zk.name,\n        token=state.ticket)", "if retry(zk.get_data, me).err:\n        return\n    saved = store.set(\"report\", zk.name)"]}
    no retry of the list: {replace: ["retry(zk.get_children, \"/locks\")", "zk.get_children(\"/locks\")"]}
