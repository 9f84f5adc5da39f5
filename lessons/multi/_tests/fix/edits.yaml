java:
  holds:
    the other order: {from: atomic}
    a transaction object:
      from: separate
      replace:
        - "zk.delete(\"/todo/job\", -1);"
        - "Transaction move = zk.transaction().delete(\"/todo/job\", -1);"
        - zk.create(
        - move.create(
        - CreateMode.PERSISTENT);
        - CreateMode.PERSISTENT).commit();
  fails:
    nothing: {replace: ["try {", "try { if (zk != null) return;"], check: taken}
    an ephemeral record: {replace: [CreateMode.PERSISTENT, CreateMode.EPHEMERAL], check: once}
    no worker's name: {replace: ['"/doing/" + worker', '"/doing/job"'], check: taken}
    the create first:
      from: separate
      replace:
        - "zk.delete(\"/todo/job\", -1);"
        - ""
        - CreateMode.PERSISTENT);
        - "CreateMode.PERSISTENT); zk.delete(\"/todo/job\", -1);"
    a transaction of one:
      from: separate
      replace: ["zk.delete(\"/todo/job\", -1);", "zk.multi(List.of(Op.delete(\"/todo/job\", -1)));"]
      check: once
