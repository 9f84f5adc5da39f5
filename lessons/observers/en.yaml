title: Observers
summary: Add servers that answer clients and have no vote, and see what they cannot do.
stages:
  watch:
    title: Servers without a vote
    text: |
      More servers can answer more reads. But more followers also make a larger majority, which every write must wait for.

      An **observer** is a server that keeps the tree and answers clients, but has no vote. The leader and its followers
      are the **voters**. Here servers 1, 2 and 3 are voters, and servers 4 and 5 are observers.
  one-voter:
    title: Three of five
    text: |
      Servers 1 and 2 have just stopped. The leader and both observers are still running, and can reach each other.
    question: Once things have come to rest, what do the three serve?
    options:
      all: Reads and writes
      reads: Only reads
      nothing: Nothing
    hints:
      - Among which servers is a majority counted? What does an observer do without a leader?
    solution: |
      Nothing. A majority is counted among the voters, and one of three is none. Server 3 gives up leading, and an
      observer serves only while it has a leader. (Read-only mode, which is off by default, would allow reads.)
  two-voters:
    title: Two of five
    text: |
      Three running servers were not enough just now. Yet two can be, if they are the right ones. All five are running again.
    goal: Stop three servers, and then get a write promised.
    hints:
      - Which servers can the ensemble lose without losing its majority?
    solution: |
      1. Stop servers 4, 5 and 1.
      2. Write through server 3, and run to rest.

      Two of the three voters are a majority. The observers make no difference either way.
  no-ack:
    title: A slow follower
    text: |
      Server 2 has stopped, so server 1 is the only follower. Its link to the leader is about to be cut, and the client
      then writes w1 through server 3. The observers' links are in order.
    question: Where is w1 one second later?
    options:
      3-4-5-committed: Committed, on servers 3, 4 and 5
      3-4-5: Logged on servers 3, 4 and 5, but not committed
      3: Logged only on server 3
    hints:
      - Which message tells an observer of a write, and when is it sent?
    solution: |
      It is logged only on server 3. Observers get no PROPOSAL and acknowledge no write, so they cannot stand in for a
      follower. They hear of a write only once it is committed.
  lag:
    title: An observer lags
    text: |
      Observers are often put in a distant data centre, so that clients there can read quickly. No write waits for them,
      so they may lag behind. As on a follower, `sync` makes up for that.
    goal: Have a read on an observer miss a promised write. Then see that write with "Sync, read" on the same observer.
    hints:
      - Write through the leader, and press Step until the write is promised. Where is the INFORM now?
    solution: |
      1. Write through server 3, and press Step twice.
      2. Read through server 4. It misses w1.
      3. Press "Sync, read", and run to rest.
notes:
  ready: Servers 4 and 5 have the highest ids, but an observer is never a candidate. So server 3 leads.
  forwarded: An observer takes writes too, and passes them to the leader as a follower does.
  voters-only: The proposal goes only to the two followers.
  inform: Two of the three voters are a majority. The followers get COMMIT, and the observers get INFORM, which carries the write itself.
  applied: One message was enough for each observer, and it sends no ACK.
  read: An observer answers reads from its own tree, which costs the voters nothing.
  looking: Server 3 is one voter of three, so it has given up leading. The observers have lost their leader.
  refused: Three of the five servers are running, and none of them serves clients.
  two-up: Only two of the five servers are running, but they are two of the three voters.
  unaware: The leader is waiting for server 1's ACK. It has told the observers nothing.
  lagging: The write is promised, but its INFORM has not reached server 4.
  caught-up: The answer to the sync came behind the INFORM, so this read sees w1.
  three-up: Servers 3, 4 and 5 are running, and have not yet noticed anything.
traces:
  five: A write through an observer
  settled: Five servers at rest
  one-voter: One voter and two observers
  two-voters: Two voters alone
  no-ack: A slow follower
  lag: An observer lags
labels: {five: Three voters and two observers}
remember:
  - An observer answers reads and passes writes on. It does not vote, acknowledge writes or become leader.
  - A majority is counted among the voters alone. Observers add room for reads, and no tolerance of failures.
  - To make one, end its `server.N` line with `:observer` in every server's configuration, and set `peerType=observer` in its own.
