title: When Curator loses its connection
summary: Curator tells you about trouble with its connection. What happens to the work under your lock is up to you.
stages:
  watch:
    title: Curator's connection states
    text: |
      Client A holds Curator's lock and runs a long billing job. Client B stands by.

      Curator tells a `ConnectionStateListener` of three states. **SUSPENDED**: the connection is down. **RECONNECTED**: it is back. **LOST**: the session is over. This code stops the job at LOST.
  guess:
    title: A long outage
    text: |
      This time client A's connection stays cut for longer than its session timeout of 10 seconds.

      The lock has a method `isAcquiredInThisProcess()`. Client A calls it after hearing LOST, when its node is already gone.
    question: What does the method do?
    options:
      says-false: It returns false
      says-true: It returns true
      throws: It throws an exception
    hints:
      - The method makes no call to ZooKeeper. Who would have told the lock?
    solution: |
      It returns `true`. The lock object only remembers that `acquire` succeeded and `release` has not been called. It knows nothing of the session.
  break:
    title: Two jobs at once
    text: |
      A network often fails silently, and a client notices only after two thirds of its timeout. Curator then waits a whole further timeout before it reports LOST.

      Curator calls listeners on its own thread, `Curator-ConnectionStateManager-0`, which is client A's thread 2.
    goal: Get both jobs running while the last state that client A has heard is SUSPENDED.
    hints:
      - The server counts 10 seconds from the last heartbeat. From when does Curator count?
      - Cut client A's connection, and let 6 seconds pass before it handles the event.
      - Let 6 more seconds pass. Then let client B take the lock.
    solution: |
      1. Cut client A's connection, and let 6 seconds pass.
      2. Let client A handle its event, and run its thread 2. It hears SUSPENDED.
      3. Let 6 more seconds pass.
      4. Let client B handle its event, and run it twice.

      Client B has the lock, and LOST is still 4 seconds away.
  fix:
    title: Stop in time
    text: |
      LOST can come too late, so at SUSPENDED `stateChanged` must stop the job and return, without waiting. LOST can also come with no SUSPENDED before it.

      RECONNECTED may mean the same session, which still holds the lock, or a new one, which does not. Change `JobGuard`.
    goal: Keep the job stopped while the connection is down. Afterwards run it if, and only if, client A holds the lock, however many outages follow.
    hints:
      - Which state does client A always hear between an old session and a new one?
      - Call `job.stop()` at SUSPENDED and at LOST. Remember in a field that LOST has come.
      - At RECONNECTED, call `job.start()` only if LOST has never come.
    solution: |
      Stop the job at SUSPENDED and at LOST, and set a flag at LOST that you never clear. At RECONNECTED, start the job only if the flag is not set. To work again after LOST, a client must queue for the lock afresh.
notes:
  begin: Clients A and B have started Curator, and both want the billing lock.
  connects: Client A has connected, and is about to join the lock's queue.
  holds: Client A holds the lock and has started its job.
  standby: Client B has joined the queue behind client A, and is waiting.
  cut: Client A's connection is cut. Its handle reports Disconnected to Curator.
  suspended: Client A's listener has heard SUSPENDED, on Curator's own thread. This code lets the job run on.
  healed: Client A's connection is back after 2 seconds. Its session and its node have survived.
  reconnected: Client A's listener has heard RECONNECTED. Client A held the lock all along, so no harm was done.
  suspended-long: Client A has heard SUSPENDED, and Curator has started a timer of 10 seconds.
  ended: Client A's session has expired on the server, and its node is gone. Curator's timer has run out too.
  gives-up: Client A cannot reach the server, so Curator itself declares the session expired.
  rival-works: Client B has the lock and has started the job. Client A's lock object still claims it too.
  lost: Client A has heard LOST and stopped its job. Yet isAcquiredInThisProcess() still returns true.
  late: Client A hears SUSPENDED 6 seconds after the cut. Only now does Curator start its timer.
  expired: Client A's session has expired on the server. Curator's timer still has 4 seconds to run.
  both: Client B has the lock and runs the job. Client A's job is still running too.
  alone: Client A holds the lock and runs its job.
  stops: Client A has heard SUSPENDED and stopped the job.
  goes-on: Client A has heard RECONNECTED with no LOST before it, so it starts the job again.
  stops-again: Client A's session has expired. It first hears SUSPENDED, and stops the job.
  gone: Client A has heard LOST, and remembers that its lock is gone.
  stays-stopped: Client A has heard RECONNECTED in a new session. That session has no lock, so the job stays stopped.
traces:
  calm: A brief outage
  long: A long outage
  taught: Two jobs at once
  corrected: The job stops in time
labels:
  one-job: A warned client does not work beside its rival
  two-jobs: Client A has heard SUSPENDED, and its job is still running beside client B's.
  stopped: The job stops while the connection is down
  with-lock: The job runs only with the lock
  resumed: The holder's job goes on
  ran-on: Client A heard SUSPENDED or LOST, and its job was still running when stateChanged returned.
  dawdled: Client A waited inside stateChanged after SUSPENDED. It must stop the job and return at once.
  no-lock: Client A's job is running, but client A does not hold the lock.
  idle-holder: Client A is connected and still holds the lock, but its job stays stopped. Nobody else can run it.
  jobs: The billing job
  job-A: On client A
  job-B: On client B
  running: running
  not-running: not running
  heard: Client A last heard
remember:
  - Stop work at SUSPENDED. By the time of LOST, another client may already have the lock.
  - RECONNECTED does not mean that the session is the same. After LOST, your lock is gone.
  - "`isAcquiredInThisProcess()` tells you only what this process once acquired."
  - Stopping early shortens the overlap, but a paused process hears nothing. Protect the data with a fencing token too.
