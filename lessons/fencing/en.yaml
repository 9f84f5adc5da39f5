title: Fencing
summary: A correct lock cannot stop a holder that has frozen. The resource has to.
stages:
  watch:
    title: A lock around a database
    text: |
      Two clients take turns to write a report into a database outside ZooKeeper. The lock is the corrected queue,
      with none of the earlier holes.

      The later holder's report should be the one that stays.
  break:
    title: The holder freezes
    text: |
      A process can stop for a long time at any line: a garbage collection, a suspended virtual machine, a closed
      laptop. It sends no pings meanwhile, and afterwards it carries on where it was.

      Each client's menu has **Pause**.
    goal: Make an earlier holder overwrite a later holder's report.
    hints:
      - Step A until it has the lock and is about to write. Pause it there.
      - Let A's session expire. Step B until it has written, then resume A and step it.
    solution: |
      A's session expires during the pause, so B rightly gets the lock. A wakes at its next line and writes.
  fix:
    title: Let the database refuse
    text: |
      Checking the lock just before writing does not help, since the pause can come just after the check.

      Only the database can tell, at the moment of the write, that a newer holder has been there.
    goal: A later holder's report is never overwritten, wherever a client pauses.
    hints:
      - Each holder has a higher ticket than the one before.
      - "`store.set(key, value, token=n)` is refused once the key has been written with a higher token."
    solution: |
      Pass the ticket as the token. The old holder still believes that it has the lock, but it can do no harm.
notes:
  holds: A is first in the queue, so it holds the lock. Its ticket is its node's number.
  outside: This write goes straight to the database. ZooKeeper knows nothing of it.
  in-order: B wrote after A, and B's report stays.
  paused: A has checked that it holds the lock, and has not written yet.
  expired: To ZooKeeper a frozen client is a dead one. It frees the lock, as it must.
  two-believers: Both believe that they hold the lock, and only B is right.
  wakes: A's library learns of the expiry, but its application thread is already past every check.
  lost: B's report is gone, and neither client saw an error from the database.
  token: The database remembers the highest token it has seen, which is now 1.
  fenced: A comes with token 0, and is turned away.
traces:
  calm: When no one pauses
  taught: A wakes up and writes
  corrected: A wakes up and is refused
labels:
  newest: The latest holder's report stays
  written: Every client with a session writes
  overwritten: An earlier holder has overwritten a later holder's report.
  unwritten: A client kept its session, yet never saved its report.
  database: The database, and who has held the lock
  report: report
  believes: believes it holds the lock
remember:
  - A lock says that you **were** the holder when you last heard from ZooKeeper.
  - Send a number that grows with each holder, such as the node's sequence number or `czxid`, and have the resource refuse older ones.
  - Stopping work on `Disconnected` narrows the gap, but cannot close it.
java:
  - long token = zk.exists(me, false).getCzxid()
  - UPDATE report SET body = ?, token = ? WHERE token <= ?
