title: The restart race
summary: A service restarts quickly, finds its node already there, and vanishes ten seconds later.
stages:
  watch:
    title: Already registered?
    text: |
      Provider P announces itself with an ephemeral node named after its address. Consumer C keeps a list.

      If the node is already there, P takes that as good news and carries on. In this run P crashes, and someone
      restarts it a good while later.
  break:
    title: A faster restart
    text: |
      In production no one waits. A supervisor restarts a crashed process within a second.
    goal: End up with P running, but missing from the registry.
    hints:
      - A crashed client's node stays until its session expires.
      - Let P register. Crash it, restart it at once, and step it. Then let time pass, and step C to its end.
    solution: |
      The new P finds the old session's node and makes none of its own. When that session expires, the node goes.
  fix:
    title: Whose node is it?
    text: |
      `NodeExists` says that the name is taken. It does not say by which session.
    goal: A running P always ends up listed, and a dead one does not, even after two restarts.
    hints:
      - Compare the node's `stat.ephemeral_owner` with `zk.session_id`.
      - If it is another session's, watch it with `exists`, wait until it goes, and create again.
    solution: |
      On `NodeExists`, look at the owner. If it is not this session, wait for the node to go and then try again.
notes:
  registered: P is listed, and C knows its address.
  lingers: P is dead, but its node lasts as long as its session.
  cleared: The session has expired, and C has dropped the address.
  back: The name was free, so the new P has a node of its own.
  quick: P has two sessions now. The node belongs to the old one, whose time is running out.
  ignored: Everything looks fine. The node is there, and calls reach P.
  pulled: The old session expires and takes its node along.
  unlisted: P is healthy and connected, and no consumer will ever call it.
  compared: The node's owner is not P's present session, so P waits for the node to go.
  own: This node belongs to the living session.
traces:
  slow: A slow restart
  taught: A quick restart
  corrected: A quick restart, survived
labels:
  listed: A running provider is listed
  honest: A dead provider is not
  unlisted: P has restarted and is running, but it has no node.
  absent: P is running, but it has no node.
  ghost: P is dead, and its node is still there.
  registry: The registry
  owner: The node belongs to
  known: C's list
  present: P's present session
  dead: a dead process's session
  already registered: already registered
  another session owns it: another session owns it
remember:
  - An ephemeral node belongs to a **session**, not to a process or an address.
  - On `NodeExists`, compare `ephemeralOwner` with your own session id.
  - Close the session on shutdown, and a planned restart has no race at all.
java:
  - zk.exists(path, watcher).getEphemeralOwner() == zk.getSessionId()
  - catch (KeeperException.NodeExistsException e)
