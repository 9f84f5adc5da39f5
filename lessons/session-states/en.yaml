title: The states of a session
summary: Disconnected is not Expired, and a client is the last to know which it is.
stages:
  watch:
    title: A connection is not a session
    text: |
      A **connection** is a socket to one server. A **session** is the servers' record of a client, and it can outlive
      many connections.

      The library reports each change to your watchers, as an event with a **state**.

      A has a timeout of 4 s and an ephemeral node, which B watches. A's network is about to fail for two seconds.
  guess:
    title: Three timeouts later
    text: |
      A is cut off again, this time for 12 s, three times its timeout.

      A popular tutorial says that when its pings go unanswered, a client concludes that its session has expired.
    question: A has the 3.8 client. After 12 s, still cut off, what is the last state that it was told?
    options:
      Expired: Expired, as the tutorial says
      Disconnected: Disconnected
      Closed: Closed
    hints:
      - From where A stands, the servers might all be down. Would its session have expired then?
    solution: |
      `Disconnected`. The server decides expiry, and cannot tell a client that it cannot reach.

      From 3.9.3 the Java client also gives up by its own clock, after 4/3 of the timeout, and would have said `Expired`
      by now. **Give up**, in the menu of a client that is cut off, does that.
  expire:
    title: Break the news
    text: |
      So what does it take for a client to hear `Expired`? Start by stepping A, so that it has a session.
    goal: Get A told Expired.
    hints:
      - Cut A, and let time pass until the server ends its session.
      - The 3.8 client can get the news only from a server.
    solution: |
      Cut A, wait 6 s, and heal it. `Expired` is the server's answer to a client that reconnects too late.
  tour:
    title: All the states
    text: |
      Three clients fill in the table. Two states need more than this run has.

      `ConnectedReadOnly` comes from one of several servers, when it has lost touch with most of the others. The
      lesson on the quorum explains it. It has a run of its own under **Runs to watch**, on the
      simulator in the page.

      `SaslAuthenticated` follows `SyncConnected` after a good SASL login, such as Kerberos, and a wrong SASL password
      gives `AuthFailed`. SASL is **not simulated**.
notes:
  connected: SyncConnected means that A has a connection and a session.
  disconnected: The connection is gone. The session is not, and nor is /a.
  same-session: SyncConnected again, on the same session. B never noticed a thing.
  server-decides: The server has ended A's session. B is told that /a is gone. A is told nothing.
  still-disconnected: Twelve seconds on, A is still trying to reconnect to a session that no longer exists.
  expired: A reached a server and was refused. Only a new handle can start a new session.
  frozen: A freezes, as in a long garbage collection. Its socket stays open.
  gave-up: A has heard nothing for over two thirds of its timeout. It drops the connection and makes another, just in time.
  round-trip: Disconnected can lead back to SyncConnected any number of times.
  dead-end: Or it can lead to Expired, from which there is no way back.
  any-password: B has logged in with a password, by the scheme called digest. Any password is accepted; it only decides which nodes B may use.
  auth-failed: An unknown scheme is refused, and that handle is finished too.
  closed: Closed, which many tutorials leave out, follows the client's own close.
  after-close: A call on a closed handle gives SessionExpired, though nothing timed out.
  read-only: Two of the three servers have stopped, so member 1 has no majority. Both it and R allow read-only mode, so R gets a new session there.
  no-writes: Reads work, though they may be out of date. Writes do not.
  majority: With a majority back, A resumes its session, and R gets a real one.
  nobody-counts: Three timeouts have passed, but no server was up to count them.
  intact: The session and /a are intact. A long silence does not prove expiry, although from 3.9.3 the Java client would have given up.
traces:
  blip: A short cut
  outage: Expired, and unaware
  expired: Told at last
  pause: Silence on an open socket
  tour: Five states
  read-only: A server without a majority (in-page simulator)
  servers-down: The servers are down for 12 s (in-page simulator)
labels:
  outage: Outage
  tour: All states
  read-only: Ensemble
  two-views: Two views of A's session
  told: A was told
  server: On the server
  open: open
  ended: ended
  none yet: none yet
  states: The states seen in this run
  who: Who was told
  then: What came next
  needs an ensemble: needs an ensemble
  not simulated: SASL, not simulated
remember:
  - '`Disconnected` means "I don''t know". The library reconnects by itself, and the session may well be alive.'
  - Others may see your nodes go long before you hear `Expired`. Stop relying on them at `Disconnected`.
  - "`Expired`, `Closed` and `AuthFailed` are final. Make a new handle, and set your nodes and watches up again."
java:
  - switch (event.getState()) { … }
  - zk.addAuthInfo("digest", "user:password".getBytes(UTF_8))
  - new ZooKeeper(hosts, 4000, watcher, /* canBeReadOnly */ true)
