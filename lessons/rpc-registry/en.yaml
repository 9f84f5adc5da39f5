title: A registry for remote calls
summary: A home-made registry in the style of Dubbo, which works for exactly one lookup.
stages:
  watch:
    title: Register, look up, inspect
    text: |
      Frameworks for remote calls (RPC), such as Dubbo, keep their registry in ZooKeeper. This is a tutorial's small
      version.

      Provider P describes itself in JSON, with a **status**: `wait` (not used yet), `run` (in use) or `stop`
      (disabled). A consumer picks a provider that is not stopped, and marks it `run`.

      An operator, cli, looks on with zkCli. The **Shell** tab shows what it prints.
  break:
    title: The second customer
    text: |
      P has registered, and is healthy. A and B are both about to look it up.

      The tutorial tries one lookup, and stops there. Look at the version that `lookup` writes with.
    goal: Make a lookup of the healthy provider fail with BadVersion.
    hints:
      - Leave P alone, since its next step disables it. Step A until its first lookup has an answer.
      - What version does P's node have now? Step B.
    solution: |
      A's write takes the node to version 1. B then writes with the constant version 0, gets `BadVersion`, and reports
      that there is no provider.
  fix:
    title: Look afresh
    text: |
      The cache is wrong too, and keeps an old status even after P has stopped.
      Each hole has a run under **Runs to watch**.

      Rewrite `lookup`. It should return the provider's text with the status `run`, or `None` if all have stopped.
    goal: In any order of steps, find P while it is in service, and never after it has stopped.
    hints:
      - Drop the cache. Read each child, and keep its `.stat.version` with its text.
      - Write only to change `wait` into `run`, and name the version that you read. With -1 you could overwrite a `stop`.
      - On `BadVersion` someone else has written first. Start the lookup again.
    solution: |
      Read afresh each time. If the status is `run` already, there is nothing to write. Otherwise write with the version
      that came with the text, and start again if that fails.
notes:
  parents: The parents are persistent. There is one for the registry, and one for the service, which is named zk.
  registered: P's own node is ephemeral and sequential. On a new server the numbers start at 0.
  announces: The store is a notice board outside ZooKeeper. It only makes the consumers wait until P is up.
  ls: The shell lists one provider.
  get-wait: With -s, get prints the Stat too. The dataVersion is 0, the dataLength is 68, and ephemeralOwner is P's session.
  picked: A has read the providers, and picked one at random. Now it reads them again, to find the node with that text.
  marked: A has changed the status from wait to run, and has its answer.
  get-run: Now dataVersion is 1 and dataLength 67. Every write has a serial number, its zxid, and mZxid shows the latest.
  ls-empty: P's node went with its session, and the parents stay. This much works.
  version-one: The first lookup has worked, and the node is at version 1.
  matches-run: The status is run already, but B is about to write it all the same, with version 0.
  bad-version: B hides the error and returns null. P is healthy, and no new consumer can have it.
  cache-kept: The watcher ignores NodeDataChanged, so A's cache still says wait.
  stale: The cached text matches no node, so A returns it as it is. It says wait, and the node says run.
  stopped: P has taken itself out of service.
  cold: B has no cache, so it sees stop, and rightly finds no provider.
  warm: A trusts its cache, and hands out a provider that has stopped.
  enabled-again: An operator has disabled P, and enabled it again. The status is wait, at version 2.
  never-zero: The version will never be 0 again, so even the first lookup fails.
  cache-nulled: Another provider has joined, and the watcher has set the cache to null in the middle of a lookup.
  null-pointer: In Java that is a NullPointerException. With two healthy providers, the lookup returns null.
  hidden: A's session has expired. The lookup hides that, and says that there is no provider.
  provider-expired: P does no better. After Expired, it never registers again.
  raced: Another provider has started at the same time, and made the parent first.
  node-exists: P had checked, but its create fails all the same. Just create, and ignore NodeExists.
  both-read: Both consumers have read wait, at version 0.
  retry: A wrote first, so B is refused. B starts its lookup again.
  no-write: The status is run already. B has its answer, with no write.
  stop-seen: A reads afresh, sees stop, and finds no provider.
  crashed: P asked for a timeout of 500 ms. But the server's minimum is 4 s.
  handed-dead: Until then, even a correct lookup hands out the dead provider. A caller must be ready to try another.
  gone: The session has expired, and P is no longer offered.
traces:
  shell: One lookup, seen from the shell
  ready: The provider registers
  taught: A healthy provider is refused
  stale: An old status
  stop-ignored: A stop is ignored
  re-enabled: Enabled again, and refused
  joining: A provider joins mid-lookup
  expired: Expiry is hidden
  first-start: A race for the parent
  corrected: Three lookups, all correct
  dead-provider: A dead provider is handed out
labels:
  found: A healthy provider is found
  truthful: Answers are up to date
  job: Everyone does their part
  refused: A lookup returned nothing, though P has been in service all along.
  stop-ignored: A lookup returned a provider that had already stopped.
  stale: A lookup returned a provider with a status other than run.
  not-marked: A lookup said run, but never wrote that to the node.
  no-lookups: A must make two lookups and B one, and add each to state.answers.
  unlisted: P is running, but it has no node.
  stop-lost: P's node should end with the status stop. A consumer must not overwrite it.
  P says: P says
  statuses: The provider's status
  registry: Node
  A got: A got
  B got: B got
  nothing-yet: nothing yet
  empty: no provider
remember:
  - Write with the version that you **read**, never a constant, and only if there is something to change.
  - A cache must be dropped when data changes and after a reconnect, not just when children change.
  - Do not turn errors into "not found". The caller cannot tell an outage from an empty registry.
  - A listed provider may have died a whole timeout ago. Be ready to try another.
java:
  - zk.create("/guanjian/zk/zk", json, OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL)
  - zk.getChildren("/guanjian/zk", false)
  - zk.getData(path, false, stat)
  - zk.setData(path, json, stat.getVersion())
