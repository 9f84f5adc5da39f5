title: The ready node
summary: Read several nodes that belong together while another client is changing them.
stages:
  watch:
    title: Two nodes, one address
    text: |
      A database's address is kept in two nodes, `/db/host` and `/db/port`. Client B needs two writes to change it.

      A **ready node** exists only while such a set is complete. Client B deletes `/db/ready` first and creates it again
      last. Readers wait for it.
  break:
    title: Half old, half new
    text: |
      Client A checks the ready node and then reads the two values. Client B changes the address from `east:1001` to
      `west:2002`. You choose who moves.
    goal: Using only the clients' own code, make client A return the host of one address with the port of the other.
    hints:
      - Client A checks the ready node once. What can happen after that?
      - Let client A check the ready node and read the host. Then let client B write both values.
    solution: |
      1. Run client A twice. It finds the ready node and reads the old host.
      2. Run client B three times. It deletes the ready node and writes both values.
      3. Run client A once. It reads the new port and returns `east:2002`.
  again:
    title: Checking a second time
    text: |
      This code checks the ready node again after reading, and starts over if it is missing.

      Client A read the host. Then client B made its whole change, and client A read the port. The second check comes next.
    question: Which address does client A return?
    options:
      "east:1001": east:1001
      "west:2002": west:2002
      "east:2002": east:2002
    hints:
      - Client B has finished. What will `exists` say?
    solution: |
      `east:2002`, which was never a real address. The ready node exists at both checks, but it is not the same node:
      client B deleted it and created another in between.
  fix:
    title: Is it the same node?
    text: |
      The second check must find the same ready node as the first, and not only a node with the same path. Change `read`
      so that it starts over when the node has been replaced.
    goal: In any order of steps, read returns a host and a port that were published together. Client B changes the address up to twice, or not at all. There are no faults.
    hints:
      - Which field of a Stat tells two nodes with the same path apart? A new node's version is always 0.
      - "`awaitReady` returns the Stat that it saw. Keep it, and keep the Stat from the second `exists` too."
      - Return only if the second Stat is not null and both have the same `getCzxid()`.
    solution: |
      Keep the Stat that `awaitReady` returns. After reading, call `exists` again, and return only if the node is there
      and has the same `czxid`. Client B cannot have written in between, because it deletes the ready node before it writes.
notes:
  begin: The address is east:1001, and /db/ready exists. Client B is about to change it to west:2002.
  withdrawn: Client B has deleted /db/ready, to say that a change is under way.
  half: Client B has written the new host. The port is still the old one, so the two do not match.
  missing: Client A has found no ready node, so it does not read yet.
  waits: Client A has set a watch on the missing node, and waits.
  whole: Client B has written the new port.
  ready: Client B has created /db/ready again, and client A's watch has fired.
  woken: Client A's watcher has opened the latch.
  found: Client A has checked again, and the ready node is there.
  host: Client A has read the new host.
  new-pair: Client A has read the new port. It returns west:2002, and never saw the half-finished change.
  checked: Client A has found the ready node, so it starts to read.
  old-host: Client A has read the old host, east.
  changed: Client B has deleted the ready node and written both values. Client A does not check again.
  mixed: Client A has read the new port. It returns east:2002, which was never a real address.
  port-read: Client A has read the host and the port, and is about to check the ready node again.
  back: Client A has found a ready node, so it returns east:2002. That node is a new one.
  first-czxid: Client A has found the ready node, and keeps its czxid.
  other-czxid: Client A has found a ready node with another czxid. It drops what it read, and starts over.
  same-czxid: Client A has found the same ready node before and after reading. It returns west:2002.
traces:
  calm: A reader waits for the change
  taught: A change between two reads
  twice: A second check
  corrected: The reader starts over
labels:
  twice: Checks twice
  matching: The host and the port belong together
  answered: Client A gets an address
  published: The nodes end as client B left them
  mismatched: Client A returned a host and a port that were never published together.
  no-address: Client A ended without an address, although client B had nothing left to change.
  disturbed: At the end, the nodes under /db are not as client B's changes should have left them.
  addresses: The database's address
  stored: The nodes hold
  returned: Client A returned
remember:
  - Two reads are two moments. Another client can write between them.
  - A ready node tells readers that a set of nodes is complete. Check it before **and** after reading.
  - A node that is deleted and created again has a new `czxid`, but its version is 0 again.
  - A flag that a watcher sets is not enough, because the event thread may run later than your main thread.
  - If the values are small, it is simpler to keep them all in one node.
