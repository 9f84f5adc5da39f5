title: A registry for remote calls
summary: A small home-made registry, in the style of Dubbo, in which consumers also write. It works for the first lookup.
stages:
  watch:
    title: Register and look up
    text: |
      Frameworks for remote calls, such as Dubbo, can keep their registry in ZooKeeper.

      Here provider P describes itself in JSON, with a **status**: `wait` (not used yet), `run` (in use) or `stop` (disabled). A consumer takes a provider that has not stopped, and marks it `run`.
  stale:
    title: The provider stops
    text: |
      Client A has looked the provider up once. Client P has since set its status to `stop`, and has announced that. Now client A calls `lookup` again.
    question: What does the second lookup return?
    options:
      nothing: No provider
      stop: The provider, with the status stop
      wait: The provider, with the status wait
      run: The provider, with the status run
    hints:
      - Which text did the first lookup cache? Which kind of event drops the cache?
    solution: |
      The provider, with the status `wait`. That is the text which client A cached at first. Its watcher drops the cache only when the list of children changes, not when a child's data does.
  break:
    title: The second consumer
    text: |
      Client P has registered and is healthy. Clients A and B are about to look it up. Look at the version that `lookup` writes with.
    goal: Make a consumer's lookup of the healthy provider fail with BadVersion.
    hints:
      - What is the node's version after one lookup?
      - Leave client P alone, because its next step disables it. Let client A finish one lookup, and then run client B.
    solution: |
      Run client A six times, and then client B six times.

      Client A's write takes the node to version 1. Client B writes with the constant version 0, gets `BadVersion`, and reports that there is no provider.
  fix:
    title: Read afresh
    text: |
      Rewrite `lookup`. It must set a usable provider's status to `run` and return that JSON, or return {{`null`|`None`}} if all have stopped.

      A lookup that begins after a provider has stopped must not return it. A watch's event may come too late for that.
    task: |
      Rewrite `lookup`. It must set a usable provider's status to `run` and return that JSON, or return {{`null`|`None`}} if all have stopped.
    goal: In any order of steps, find a provider while one is in service, never return a stopped one, and never overwrite a stop.
    hints:
      - Drop the cache. Read each child together with its version.
      - Write only to change `wait` into `run`, and name the version that you read. With -1 you could overwrite a `stop`.
      - After `BadVersion`, someone else has written first. Start the lookup again.
    solution: |
      Read afresh each time, and skip providers that have stopped. If the status is already `run`, return the text. If it is `wait`, write `run` with the version that you read, and start again on `BadVersion`.
notes:
  begin: Client P is the provider, and clients A and B are consumers. The service's providers go under /rpc/orders.
  registered: Client P has created an ephemeral sequential node, with its address and the status wait.
  announces: Client P posts a notice outside ZooKeeper. The consumers wait for that notice, so that they start after the provider.
  get-wait: Client cli is an operator with the shell. It reads the node, which has the status wait and version 0.
  asks: Client A has seen the notice, and begins its lookup.
  picked: Client A has read the providers. It chooses one that has not stopped, and caches its text.
  reads-again: Client A has read the providers again, to find the node that has this text.
  marked: Client A has changed the status from wait to run, and has its answer.
  get-run: Client cli reads the node again. The status is run, and the version is 1.
  closed: Client P has shut down, and its node has gone with its session. This much works.
  up: Client P has registered. Its node is at version 0.
  version-one: Client A's lookup has worked, and the node is at version 1.
  matches-run: The status is already run, but client B is about to write it all the same, with version 0.
  bad-version: Client B hides the error and reports no provider, although client P is healthy.
  stopped: Client P has taken itself out of service.
  warm: Client A's cached text matches no node, so it returns that text. It will call a provider that has stopped.
  both-read: Clients A and B have both read the status wait, at version 0.
  retry: Client A wrote first, so client B is refused. Client B starts its lookup again.
  no-write: Client B now reads the status run. It has its answer without a write.
  stop-seen: Client A reads afresh, sees stop, and finds no provider.
  crashed: Client P has crashed, but its node stays until its session expires.
  handed-dead: Until then, even a correct lookup returns the dead provider. A caller must be ready to try another.
  gone: Client P's session has expired, so client B finds no provider.
traces:
  shell: One lookup
  taught: A healthy provider is not found
  stop-ignored: The provider stops
  corrected: Three correct lookups
  dead-provider: A crashed provider is returned
labels:
  found: A healthy provider is found
  truthful: Answers are up to date
  job: Every lookup ends, and a stop stays
  refused: A lookup found no provider, although client P had not stopped.
  stop-ignored: A lookup returned a provider that had stopped before the lookup began.
  stale: A lookup returned a text whose status is not run.
  invented: A lookup returned a text that is not the usable provider's JSON with the status run.
  not-marked: A lookup returned the status run, but the provider's node does not say so.
  no-lookups: Client A must finish two lookups, and client B one.
  unlisted: Client P is running, but its node has gone.
  stop-lost: A provider's status was stop, and a consumer has overwritten it.
  P says: Client P's notice
  statuses: The provider's status
  registry: In the node
  A got: Client A got
  B got: Client B got
  nothing-yet: nothing yet
  empty: no provider
remember:
  - Write with the version that you **read**, never with a constant, and only if there is something to change.
  - A cache must be dropped when data changes too. Even then it is behind until the event arrives.
  - Do not turn an error into "not found". The caller cannot tell an outage from an empty registry.
  - A listed provider may have crashed a whole session timeout ago. Be ready to try another.
