title: All or nothing
summary: Two writes that belong together need one transaction, which is multi.
stages:
  watch:
    title: A move in two steps
    text: |
      ZooKeeper has no "move". To take a job, a worker deletes it from `/todo` and records it under `/doing`.

      Each call is atomic by itself, so only one worker's delete can succeed.
  break:
    title: Between the two
    text: |
      Nothing ties the second call to the first.
    goal: End with the job in neither place.
    hints:
      - Step A once and look at the tree.
      - Crash A there. Let its session expire, and step B.
    solution: |
      A crashes after the delete and before the create. ZooKeeper undoes nothing when a session ends, apart from
      deleting its ephemeral nodes.
  loser:
    title: One transaction
    text: |
      `multi` sends several writes as one. A has just taken the job that way.

      B now sends the same. Its first operation, creating `/doing/B`, is fine. Its second will fail.
    question: What is under /doing afterwards?
    options:
      A: Only A
      AB: A and B
    hints:
      - A multi is one entry in the log.
    solution: |
      If one operation fails, none takes effect, not even those before it. No watch fires either.
notes:
  nowhere: For now, the job is in neither place.
  one-winner: B's delete fails, so the two cannot both take the job.
  moved: The move is complete.
  died: Only A knew that it had taken the job.
  gone: The job is lost, and nothing in the tree says so.
  together: Three writes with one zxid, or serial number, between them. No one can see the tree half-way.
  rolled-back: The create was undone and the delete gave NoNode. The third was never tried, which reads RuntimeInconsistency.
traces:
  separate: Two calls
  dropped: A crash between them
  atomic: One multi
labels:
  once: The job is in exactly one place
  vanished: The job is in neither /todo nor /doing.
  doubled: The job is in two places.
  job: Where the job is
  undone: undone
  separate: Two calls
  atomic: multi
remember:
  - "`multi` applies all of its writes or none, under one zxid."
  - Later operations see the earlier ones. `op.check(path, version)` adds a condition and changes nothing.
  - A multi whose reply is lost has still happened either whole or not at all.
java:
  - zk.multi(List.of(Op.create(path, data, acl, mode), Op.delete(job, -1)))
  - e.getResults()
