java:
  optional: [throw e]
  holds:
    writing every time: {replace: ['if (text.contains("\"wait\""))', 'if (!text.contains("stop"))']}
    mending the code that is there:
      from: taught
      replace:
        - "String chosen = cached;"
        - "String chosen = null;"
        - "String used = chosen.replace(\"wait\", \"run\");\n                    zk.setData(node.getKey(), used.getBytes(UTF_8), 0);"
        - |
          String used = chosen.replace("wait", "run");
          Stat stat = new Stat();
          if (!chosen.equals(new String(zk.getData(node.getKey(), false, stat), UTF_8))) return lookup();
          if (!used.equals(chosen)) zk.setData(node.getKey(), used.getBytes(UTF_8), stat.getVersion());
        - "return chosen;\n        } catch (Exception e) {\n            System.out.println(e.getMessage());\n            return null;"
        - "return lookup(); } catch (KeeperException.BadVersionException e) { return lookup();"
    a random provider:
      replace: ["for (String name : zk.getChildren(SERVICE, false))", "List<String> names = zk.getChildren(SERVICE, false); Collections.shuffle(names); for (String name : names)"]
  fails:
    no answer: {replace: [return text;, ""], check: found}
    any version: {replace: [stat.getVersion(), "-1"], check: job}
    no retry: {replace: ["// A provider has changed or left: look again.", return null;], check: found}
    no write: {replace: ["zk.setData(path, text.getBytes(UTF_8), stat.getVersion());", ""], check: truthful}
    no look at stop: {replace: ['if (text.contains("\"run\""))', "", return text;, 'return text.replace("stop", "run");']}
    only the first provider: {replace: ["return text;\n            }", "return text; } break;"], check: found}
    inventing the address: {replace: [return text;, 'return text.replaceAll("808.", "8081");'], check: truthful}
    stopping the provider itself: {replace: ['"\"wait\"", "\"run\""', '"wait", "stop"'], check: found}
    a cache that a watch drops:
      replace:
        - "return tryLookup();"
        - "String known = cached; return known != null ? known : (cached = tryLookup());"
        - "path, false, stat"
        - "path, dropper, stat"
        - "private final ZooKeeper zk;"
        - "private final ZooKeeper zk; volatile String cached; final Watcher dropper = event -> cached = null;"
      check: truthful
starlark:
  optional: [continue, fail(, return None]
  fails:
    any version: {replace: ["read.stat.version", "-1"]}
    no retry: {replace: ["return lookup(zk)", "return None"]}
    no write: {replace: ["            wrote = ", "            return text\n            wrote = "]}
    recording another notice: {from: taught, replace: ["append((notice, answer))", 'append(("up", answer))'], error: state.answers is for the lesson}
    clearing the record: {replace: ["def lookup(zk):", "def lookup(zk):\n    getattr(state, 'answers').clear()"], error: state.answers is for the lesson}
    another name for the record: {replace: ["def lookup(zk):", "def lookup(zk):\n    mine = state"], error: state.answers is for the lesson}
    reading the notice: {from: taught, replace: ["chosen = state.cached", 'chosen = store.get("P says") == "up" and state.cached'], error: store.get is for the lesson}
  holds:
    an edit from the first release: {from: corrected.released, replace: ["no cache", "without a cache"]}
    a field of its own: {replace: ["def lookup(zk):", "def lookup(zk):\n    state.asked = hasattr(state, 'asked')"]}
