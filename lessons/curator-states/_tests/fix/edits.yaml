java:
  holds:
    comparing the session's id:
      from: taught
      replace:
        - "this.job = job;\n    }"
        - |
          this.job = job;
              session = client.getZookeeperClient().getZooKeeper().getSessionId();
          }
          private final long session;
        - "if (state == ConnectionState.LOST) {"
        - |
          if (state.isConnected() && client.getZookeeperClient().getZooKeeper().getSessionId() == session) {
              job.start();
          } else {
    a switch:
      from: taught
      replace:
        - "private final Job job;"
        - "private final Job job; private volatile boolean holds = true;"
        - "if (state == ConnectionState.LOST) {\n            job.stop();"
        - |
          switch (state) {
              case LOST: holds = false;
              case SUSPENDED: job.stop(); break;
              case RECONNECTED: if (holds) job.start(); break;
              default:
    looking for its own node:
      from: taught
      replace:
        - "if (state == ConnectionState.LOST) {"
        - |
          if (state == ConnectionState.RECONNECTED) {
              if (!client.getZookeeperClient().getZooKeeper().getEphemerals("/locks/billing").isEmpty()) job.start();
          } else {
    remembering its node and its owner:
      from: taught
      replace:
        - "this.job = job;\n    }"
        - |
          this.job = job;
              mine = lock.getParticipantNodes().stream().findFirst().orElse("/none");
          }
          private final String mine;
        - "if (state == ConnectionState.LOST) {"
        - |
          if (state == ConnectionState.RECONNECTED) {
              Stat stat = client.checkExists().forPath(mine);
              long session = client.getZookeeperClient().getZooKeeper().getSessionId();
              if (stat != null && stat.getEphemeralOwner() == session) job.start();
          } else {
    queueing afresh:
      replace:
        - "RECONNECTED && !lockLost) {"
        - |
          RECONNECTED) {
              if (lockLost) new InterProcessMutex(client, "/locks/billing").acquire();
              lockLost = false;
  fails:
    doing nothing: {from: taught, replace: [job.stop();, ""], check: stopped}
    stopping for good: {from: taught, replace: [== ConnectionState.LOST, "!= null"], check: resumed}
    going on at every RECONNECTED: {replace: [" && !lockLost", ""], check: with-lock}
    trusting the lock object: {replace: ["!lockLost", lock.isAcquiredInThisProcess()], check: with-lock}
    forgetting the loss: {replace: [" && !lockLost) {\n            job.start();", ") { if (!lockLost) job.start(); lockLost = false;"], check: with-lock}
    no stop at LOST: {replace: ["job.stop();\n            lockLost", lockLost]}
    any node will do:
      replace: ["!lockLost", '!client.getZookeeperClient().getZooKeeper().getChildren("/locks/billing", false).isEmpty()']
      check: with-lock
    a period of grace: {replace: ["// The session may end before we hear anything more.", Thread.sleep(5000);], check: stopped}
    never going on: {replace: ["this.job = job;", "this.job = job; lockLost = true;"], check: resumed}
