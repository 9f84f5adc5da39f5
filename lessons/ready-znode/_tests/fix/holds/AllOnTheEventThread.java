// Events and callbacks keep their order, so this flag cannot be late.
public class DbConfig {
    private final ZooKeeper zk;
    private boolean changed;

    public DbConfig(ZooKeeper zk) { this.zk = zk; }

    public String read() throws Exception {
        CompletableFuture<String> address = new CompletableFuture<>();
        attempt(address);
        return address.get();
    }

    private void attempt(CompletableFuture<String> address) {
        zk.exists("/db/ready", event -> { changed = true; attempt(address); }, (code, path, context, stat) -> {
            if (stat == null || address.isDone()) return;
            changed = false;
            zk.getData("/db/host", false, (c1, p1, x1, host, s1) ->
                zk.getData("/db/port", false, (c2, p2, x2, port, s2) -> {
                    if (!changed && s1.getMzxid() < stat.getCzxid() && s2.getMzxid() < stat.getCzxid()) address.complete(new String(host) + ":" + new String(port));
                }, null), null);
        }, null);
    }
}
