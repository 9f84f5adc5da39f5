title: Fencing
summary: A correct lock cannot stop a holder that has frozen. The database that the lock protects has to help.
stages:
  watch:
    title: A lock around a database
    text: |
      Clients A and B take turns to write a report into a database outside ZooKeeper. They use a correct sequential lock.

      The report of the later holder should be the one that stays.
  break:
    title: The holder freezes
    text: |
      A process can freeze at any line, for example during a long garbage collection. This is a **pause**.

      A paused client sends no heartbeats. Afterwards it goes on from the same line, and does not know that time has passed.
    goal: Pause the lock's holder, so that it later overwrites the next holder's report.
    hints:
      - What happens to the lock if its holder sends no heartbeats for 10 seconds?
      - Run client A until it has the lock and is about to write. Pause it there.
      - Let client A's session expire, and let client B write. Then resume client A.
    solution: |
      1. Run client A twice and client B three times.
      2. Pause client A, and let 12 seconds pass.
      3. Handle client B's event, and run client B three times, so that it writes.
      4. Resume client A and run it once.

      The lock rightly went to client B, but nothing stopped client A's write.
  fix:
    title: Let the database refuse
    text: |
      Checking the lock again cannot help: the pause may follow the check.

      Instead, send a **fencing token** with the write: a number that grows with each holder. The database refuses a token lower than one it has seen. {{In `save`, call `database.write(report, token)`.|Change `writer` to send one.}}
    goal: Save each client's report, but never over a later holder's, wherever a client pauses.
    hints:
      - Which number does each holder already have that is higher than the previous holder's?
      - "{{The last ten characters of `lockNode` are its sequence number. `Long.parseLong` reads them.|`state.ticket` is the sequence number of the holder's node.}}"
      - "{{`database.write(report, token)`|`store.set(key, value, token=n)`}} is refused once the database has seen a higher token."
    solution: |
      Pass the sequence number of the lock's node as the token. The node's `czxid`, the zxid of its creation, works too.
  fenced:
    title: The same pause again
    text: |
      This is the corrected code, with the same pause as before. Watch what the database does with each token.
notes:
  begin: Both clients want to write the report. Each must get the lock first.
  joins: Client A has joined the queue under /locks, with the number 0.
  holds: Client A is first in the queue, so it holds the lock. Its next step is the write.
  second: Client B has joined the queue with the number 1.
  waits: Client B is second in the queue. It watches client A's node and waits.
  outside: Client A has written its report. The write went straight to the database, and ZooKeeper knows nothing of it.
  released: Client A has deleted its node, which releases the lock.
  woken: Client B has been woken, and will look at the queue again.
  next-holder: Client B is now first, so it holds the lock.
  in-order: Client B has written after client A, and its report stays.
  paused: Client A is paused. It has seen that it holds the lock, but has not written yet.
  expired: Client A's session has expired, and its node is gone. The server cannot tell a paused client from a crashed one.
  two-believers: Client B now holds the lock. Client A still believes that it does.
  wakes: Client A resumes. Its handle learns of the expiry, but its code is already about to write.
  lost: Client A has overwritten client B's report. The database gave neither of them an error.
  with-token: This time each client sends its node's sequence number with its write.
  token: Client B has written with the token 1. The database remembers the highest token that it has seen.
  fenced: Client A tries to write with the token 0, and the database refuses. Client B's report stays.
traces:
  calm: Nobody pauses
  taught: Client A wakes and writes
  corrected: Client A wakes and is refused
labels:
  newest: The latest holder's report stays
  written: Every client with a session writes
  overwritten: An earlier holder has overwritten a later holder's report.
  unwritten: A client's report was never saved, although no fault ended its session.
  ticketed: Each ticket is its holder's number
  false-ticket: Before a client writes, it must set state.ticket to its lock node's sequence number, and then leave it alone.
  fenced-out: The database refused the rightful holder, because its token was lower than an earlier holder's.
  garbled: The database holds a text that is neither client's report.
  database: The database and the lock's holders
  report: Report
  believes: believes it holds the lock
  StaleToken: refused
  my session has expired: my session has expired
  "refused: a later holder has written": "refused: a later holder has written"
remember:
  - A lock tells you only that you **were** the holder when you last heard from ZooKeeper.
  - Send a number that grows with each holder, and have the resource refuse lower ones. The sequence number restarts if the lock's parent is created anew; the node's `czxid` never does.
  - "In SQL, the refusal is one condition: `UPDATE report SET body = ?, token = ? WHERE token <= ?`."
