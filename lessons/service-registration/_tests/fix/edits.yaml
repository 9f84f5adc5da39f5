java:
  optional: [Thread.currentThread().interrupt(), throw new IllegalStateException]
  holds:
    following the hints:
      from: taught
      replace:
        - "register();\n            }"
        - "if (zk.getEphemerals(REGISTRY).isEmpty()) register();\n} else if (event.getState() == KeeperState.Expired) { connect(); }"
    the session's id in the name:
      from: taught
      replace:
        - "register();\n            }"
        - "register();\n} else if (event.getState() == KeeperState.Expired) { zk.close(); connect(); }"
        - '"/shop-"'
        - '"/shop-" + zk.getSessionId()'
        - EPHEMERAL_SEQUENTIAL
        - EPHEMERAL
    a fixed name and a look at the owner:
      replace:
        - "if (zk.getEphemerals(REGISTRY).isEmpty()) {"
        - |
          // The watch calls process again when an old session's node goes.
          Stat stat = zk.exists(REGISTRY + "/" + address, this);
          if (stat == null) {
        - '"/shop-"'
        - '"/" + address'
        - EPHEMERAL_SEQUENTIAL
        - EPHEMERAL
    a fixed name, replacing its own old node:
      replace:
        - "if (zk.getEphemerals(REGISTRY).isEmpty()) {"
        - |
          Stat stat = zk.exists(REGISTRY + "/" + address, false);
          if (stat == null || stat.getEphemeralOwner() != zk.getSessionId()) {
              try {
                  if (stat != null) zk.delete(REGISTRY + "/" + address, -1);
              } catch (KeeperException.NoNodeException gone) { }
        - '"/shop-"'
        - '"/" + address'
        - EPHEMERAL_SEQUENTIAL
        - EPHEMERAL
    retrying at once:
      replace:
        - register();
        - "while (true) try { register(); break; } catch (KeeperException.ConnectionLossException again) { Thread.sleep(100); }"
    looking through the list for its own session:
      replace:
        - "if (zk.getEphemerals(REGISTRY).isEmpty()) {"
        - |
          boolean found = false;
          for (String child : zk.getChildren(REGISTRY, false)) {
              Stat stat = zk.exists(REGISTRY + "/" + child, false);
              found |= stat != null && stat.getEphemeralOwner() == zk.getSessionId();
          }
          if (!found) {
  fails:
    never registering: {from: taught, replace: ["register();", ""], check: listed}
    no new handle: {replace: ["connect();", "if (address == null) connect();"], check: listed}
    a node for each connection: {replace: [zk.getEphemerals(REGISTRY).isEmpty(), "true"], check: once}
    a flag that outlives the session: {from: new-handle}
    a flag for each session, set after the create:
      from: new-handle
      replace: ["connect();", "registered = false; connect();"]
      check: once
    a flag for each session, set before the create:
      from: new-handle
      replace: ["connect();", "registered = false; connect();", "register();", "registered = true; register();"]
      check: listed
    deleting and creating again:
      replace:
        - "if (zk.getEphemerals(REGISTRY).isEmpty()) {"
        - "for (String path : zk.getEphemerals(REGISTRY)) zk.delete(path, -1); {"
      check: steady
    a new session at every loss of the connection:
      replace: [KeeperState.Expired, KeeperState.Disconnected, "connect();", "zk.close(); connect();"]
    a persistent node:
      replace:
        - zk.getEphemerals(REGISTRY).isEmpty()
        - zk.exists(REGISTRY + "/" + address, false) == null
        - '"/shop-"'
        - '"/" + address'
        - EPHEMERAL_SEQUENTIAL
        - PERSISTENT
      check: only-live
    trusting an old session's node:
      replace:
        - zk.getEphemerals(REGISTRY).isEmpty()
        - zk.exists(REGISTRY + "/" + address, false) == null
        - '"/shop-"'
        - '"/" + address'
        - EPHEMERAL_SEQUENTIAL
        - EPHEMERAL
      check: listed
    one address for all: {replace: [address.getBytes, '"host-a:8888".getBytes']}
    only if the registry is empty: {replace: [zk.getEphemerals(REGISTRY), "zk.getChildren(REGISTRY, false)"], check: listed}
starlark:
  optional: ['zk.create("/servers")', register(zk)]
  fails:
    no new session: {replace: ["connect(on_event)", "pass"]}
    a node for each connection: {replace: [" and not mine.paths", ""]}
    a persistent node: {replace: ["EPHEMERAL_SEQUENTIAL", "PERSISTENT_SEQUENTIAL"]}
