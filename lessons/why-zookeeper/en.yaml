title: Why ZooKeeper?
summary: Three copies of a service must agree on which of them does a job, even when one of them crashes.
stages:
  watch:
    title: Three copies, one job
    text: |
      A shop runs three copies of its service, on three machines. Only one copy may send bills, or customers would pay
      three times.

      **ZooKeeper** is a server that helps such copies to agree. Each copy that talks to it is a **client**.
  race:
    title: Another order
    text: |
      The shop starts again, and all three clients run the same code as before. This time client B's request reaches
      ZooKeeper first, then client A's, and then client C's.
    question: Which client sends the bills?
    options:
      A: Client A
      B: Client B
      C: Client C
      ABC: All three
    hints:
      - What did ZooKeeper do when a client asked for a node that was already there?
    solution: |
      Client B sends them. ZooKeeper handles such requests one after another, and only the first can create the node.
      It does not matter which client that is, as long as all three agree.
  crash:
    title: When a machine fails
    text: |
      Choosing one copy by hand would be easy. But that copy may **crash**, which means that it stops without warning.
      Another copy must then take over, and again only one.

      ZooKeeper keeps a **session** for each client that it still hears from. The node `/biller` is **ephemeral**, which
      means that it goes when its creator's session ends.
  back:
    title: Client A comes back
    text: |
      Client A crashed, and client B took over. Now client A's machine has been repaired, and its code starts again
      from the top.
    question: Which client sends the bills now?
    options:
      A: Client A
      B: Client B
      AB: Both
    hints:
      - Client A starts by trying to create `/biller`. Is that node there?
    solution: |
      Client B keeps the job. Client A does not rely on what it knew before. It asks ZooKeeper, is refused, and waits.
  choose:
    title: You choose the order
    text: |
      On real machines, nobody controls which request arrives first. Here you do. Each client has a **Run** button,
      which makes that client take its next step. You do not need the other buttons yet.
    goal: Make client C the one that sends the bills.
    hints:
      - The job goes to the client whose request arrives first. If another client has it already, press **Start over**.
    solution: |
      Run client C once, before either of the others.
notes:
  begin: Clients A, B and C are the three copies. None of them sends bills yet, so each will ask ZooKeeper for the job.
  created: Client A has asked ZooKeeper to create a small record named /biller. Such a record is called a node, and its creator gets the job.
  refused: Client B sends the same request. ZooKeeper replies that the node exists already, so client B knows that the job is taken.
  standing-by: Client B asks ZooKeeper to tell it if the node ever goes away. That request is called a watch. Meanwhile, client B waits.
  refused-too: Client C is refused too. Two nodes can never have the same name.
  agreed: Client C waits too. The three clients never spoke to each other, yet they agree on who sends the bills.
  b-first: Client B's request arrived first, so it has created /biller.
  a-late: Client A is refused, because the node exists already.
  c-late: Client C is refused too. Once again, exactly one client has the job.
  settled: Client A sends the bills, and the other two wait. Its machine is about to lose power.
  crashed: Client A has crashed, and nobody is sending bills. ZooKeeper does not know that yet.
  removed: Client A has been silent for over ten seconds. ZooKeeper gives up on it, removes its node, and tells the waiting clients.
  told: Client B receives the news that /biller has gone. Such news is called an event, and the code that receives it is a watcher.
  awake: Client B was waiting at a CountDownLatch, which the news has opened. It does not have the job yet, so it must ask again.
  taken-over: Client B has created /biller, so it sends the bills now. No person had to step in.
  c-told: Client C receives the same news, a moment later.
  c-awake: Client C stops waiting, and will ask for the job too.
  one-again: Client C is too late, and is refused. The shop has survived a crash, and still only one copy sends bills.
  restarted: Client A is running again, and is about to ask for the job.
  a-refused: Client A is refused, because client B's node is there.
  a-stands-by: Client A now waits, ready to take over in its turn.
  c-first: Client C asked first, so it sends the bills.
traces:
  billing: One client gets the job
  race: Client B asks first
  crash: A crash, and a takeover
  back: Client A comes back
  choose: Client C asks first
labels:
  billing: The shop
  who-bills: Who sends the bills
  nobody: nobody
remember:
  - ZooKeeper gives programs on different machines one place in which to agree.
  - It keeps small records called **nodes**. If several clients try to create the same node, exactly one succeeds.
  - It can remove a crashed client's node and tell the others. The next lessons show how each of these parts works.
