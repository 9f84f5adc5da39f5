title: Restarting too quickly
summary: A provider restarts and finds that its node is already there. Is it registered?
stages:
  watch:
    title: A slow restart
    text: |
      Client P is a provider. It creates an ephemeral node named after its address, and takes `NodeExists` to mean "already registered". Client C is a consumer, and keeps a list of those names.

      In this run client P crashes, and is restarted much later.
  break:
    title: A quick restart
    text: |
      In production nobody waits that long. A supervisor restarts a crashed process within a second, and the new process opens a new session.
    goal: Restart client P so that it tries to register, but ends up running without a node.
    hints:
      - How long does a crashed client's node stay?
      - Let client P register. Crash it, restart it at once, and run it. Then let time pass.
    solution: |
      Run client P. Crash it, restart it, and run it again. Then let 12 seconds pass.

      The new process found the old session's node and created none of its own. That node went when the old session expired.
  fix:
    title: Whose node is it?
    text: |
      `NodeExists` says that the name is taken, but not by which session. Change {{`register`|`provider`}} so that this session gets a node of its own.

      Keep the name, because consumers read the address from it. Do not delete another session's node: its process may still be finishing its work.
    task: |
      Keep the name, because consumers read the address from it. Do not delete another session's node: its process may still be finishing its work.
    goal: A running provider must end up listed and a crashed one must not, even after two restarts, however long an old session lasts.
    hints:
      - What has to happen before this session can create the node?
      - "After `NodeExists`, set a watch with `exists`. If the node is still there, wait on a {{`CountDownLatch`|`latch()`}} that the watcher opens."
      - Then try to create the node again, in a loop.
    solution: |
      After `NodeExists`, wait until the node has gone and then create it again. Sleeping and trying again in a loop works too.

      The corrected code also compares the node's {{`getEphemeralOwner()` with `zk.getSessionId()`|`ephemeral_owner` with `zk.session_id`}}, so it never waits for its own node.
notes:
  begin: Client P is about to register, and client C is about to read the registry.
  created: Client P has created its ephemeral node. The node's name is its address.
  registered: Client C has listed the providers, and knows client P's address.
  lingers: Client P has crashed, but its node lasts as long as its session.
  expired: Client P's session has expired, and the server has deleted its node.
  cleared: Client C has heard of the change and dropped the address.
  restarted: Client P starts again, as a new process with a new session.
  back: The name was free, so client P has a node of its own.
  known-again: Client C knows the address again. With a slow restart, this code works.
  quick: Client P has restarted at once. The node still belongs to its old session.
  ignored: Client P gets NodeExists and carries on. For now, consumers can still find it.
  pulled: The old session has expired and taken its node along. Client P is healthy, but it is no longer listed.
  compared: Client P has seen that another session owns the node, so it waits for the node to go.
  old-gone: The old session has expired, and client P's watch has fired.
  own: Client P has created the node again. This one belongs to its present session.
traces:
  slow: A slow restart
  taught: A quick restart
  corrected: Waiting for the old node
labels:
  listed: A running provider is listed
  honest: A crashed provider drops out
  patient: A live process keeps its node
  unlisted: Client P has restarted and is running, but it has no node named after its address.
  absent: Client P is running, but it has no node named after its address.
  ghost: Client P has crashed and its session is over, but its node is still there.
  evicted: Client P deleted the node of an earlier process, client Old, which was still alive and serving.
  registry: The registry
  owner: The node belongs to
  known: Client C's list
  present: client P's present session
  dead: an earlier session
  already registered: already registered
  another session owns it: another session owns it
remember:
  - An ephemeral node belongs to a **session**, not to a process or an address.
  - After `NodeExists`, the node is yours only if its `ephemeralOwner` is your session's id. Otherwise wait for it to go, and create your own.
  - Close the session at shutdown. A planned restart then finds no old node.
