java:
  optional:
    - throw new IllegalStateException  # the Fix stage has no faults
    - return;  # without it the tracker polls
  holds:
    following the hints:
      from: taught
      replace:
        - "} catch (KeeperException | InterruptedException e) {"
        - |
          } catch (KeeperException.NoNodeException e) {
              try { if (zk.exists("/c", this) != null) read(); } catch (Exception other) { other.printStackTrace(); }
          } catch (KeeperException | InterruptedException e) {
    exists before every read:
      from: taught
      replace: ["byte[] data =", 'if (zk.exists("/c", this) == null) return; byte[] data =']
    polling:
      from: taught
      replace: ["Exception {\n        read();", "Exception { while (true) { read(); Thread.sleep(100); }", '"/c", this', '"/c", false']
    polling only while the node is missing:
      replace: ['} while (zk.exists("/c", this) != null);', "Thread.sleep(100); } while (true);"]
  fails:
    an empty start: {check: current, replace: ["Exception {\n        read();", "Exception {"]}
    a constant: {from: taught, replace: ['System.out.println("error logged");', 'listener.accept("v4");']}
    a single late read: {check: current, from: taught, replace: ["Exception {\n", "Exception { Thread.sleep(5000);\n"]}
    no watch on a missing node: {check: current, replace: ['exists("/c", this)', 'exists("/c", false)']}
    no second look: {check: current, replace: ['exists("/c", this) != null', 'exists("/c", this) != null && false']}
    not synchronized: {check: current, replace: [private synchronized, private]}
    only data changes: {check: current, replace: ["!= EventType.None", "== EventType.NodeDataChanged"]}
    stopping at v4:
      check: current
      replace: ["listener.accept(new String(data, UTF_8));", 'if (new String(data).compareTo("v4") <= 0) listener.accept(new String(data));']
    reading the new node only once:
      check: current
      from: taught
      replace:
        - System.out.println("error logged");
        - try { if (zk.exists("/c", event -> once()) != null) once(); } catch (Exception other) { }
        - "// Two threads"
        - 'void once() { try { listener.accept(new String(zk.getData("/c", false, null))); } catch (Exception e) { } } //'
    making the node itself:
      from: taught
      replace:
        - System.out.println("error logged");
        - try { zk.create("/c", "v3".getBytes(), ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT); } catch (Exception other) { } read();
starlark:
  optional: [return, state.seen.append(None)]  # they save calls, or only report a missing node
  holds:
    following the hints:
      from: taught
      replace:
        - "def reader(zk):\n    def read():\n        got = zk.get_data(\"/c\",\n            watch=on_event)\n        if got.err:\n            log(\"error logged\")\n        else:\n            state.seen.append(got.data)\n\n    def on_event(event):\n        log(\"it changed\")\n        read()\n\n    state.seen = []\n    read()\n"
        - "def read(zk):\n    got = zk.get_data('/c', watch=on_event)\n    if not got.err:\n        state.seen.append(got.data)\n    elif zk.exists('/c', watch=on_event).stat:\n        read(zk)\ndef on_event(event):\n    read(event.zk)\ndef reader(zk):\n    state.seen = []\n"
        - "\"A\", reader"
        - "\"A\", reader, watcher=on_event"
  fails:
    a first read on the other thread: {replace: ["state.seen = []\n", "state.seen = []\n    read(zk)\n"]}
    no watch on a missing node: {replace: ["zk.exists(\"/c\", watch=on_event)", "zk.exists(\"/c\")"]}
    no second look: {replace: ["if not got.stat:", "if True:"]}
