// What recipes can call, as docs/recipes.md gives it. The words for each entry are under editor.ref in the catalogue.

/**
 * Sections of entries. A signature that starts with ▸ is an operation, which takes a step.
 * @type {Record<string, Record<string, string[]>>}
 */
export const api = {
  declarations: {
    node: ["node(path, data=None, acl=None)"],
    client: ["client(name, fn, timeout=10000, watcher=None, connected=True, servers=None, read_only=False, process=None)"],
    ensemble: ["ensemble(members, read_only=False)"],
    faults: ["faults(*kinds)"],
    param: ["param(name, default)"],
    checks: ["always(name, fn)", "at_end(name, fn)"],
    "may-wait": ["may_wait()"],
    fact: ["fact(name, fn)"],
    panel: ["panel(name, fn, columns=None)"],
  },
  zookeeper: {
    err: ["result.err"],
    create: ["▸zk.create(path, data=None, mode=PERSISTENT, acl=None, ttl=None)"],
    "get-data": ["▸zk.get_data(path, watch=None)"],
    "set-data": ["▸zk.set_data(path, data, version=-1)"],
    exists: ["▸zk.exists(path, watch=None)"],
    "get-children": ["▸zk.get_children(path, watch=None)"],
    delete: ["▸zk.delete(path, version=-1)"],
    "add-watch": ["▸zk.add_watch(path, watch, mode=PERSISTENT_RECURSIVE)"],
    "remove-watches": ["▸zk.remove_watches(path, type=\"any\")", "▸zk.check_watches(path, type=\"any\")"],
    sync: ["▸zk.sync(path)"],
    multi: ["▸zk.multi([op.check(path, version), op.delete(path)])"],
    acl: ["▸zk.get_acl(path)", "▸zk.set_acl(path, acl, version=-1)"],
    auth: ["▸zk.add_auth(scheme, auth)", "▸zk.who_am_i()"],
    ephemerals: ["▸zk.get_ephemerals(prefix=\"/\")"],
    count: ["▸zk.get_all_children_number(path)"],
    close: ["▸zk.close()"],
    callback: ["callback=fn"],
    watch: ["watch=fn"],
    stat: ["stat.version .cversion .aversion .czxid .mzxid .pzxid .ctime .mtime .ephemeral_owner .data_length .num_children"],
    handle: ["zk.name .session_id .timeout .state"],
    connect: ["connect(watcher=None)"],
  },
  constants: {
    modes: ["PERSISTENT EPHEMERAL PERSISTENT_SEQUENTIAL EPHEMERAL_SEQUENTIAL CONTAINER PERSISTENT_WITH_TTL PERSISTENT_SEQUENTIAL_WITH_TTL PERSISTENT_RECURSIVE"],
    types: ["NONE NODE_CREATED NODE_DELETED NODE_DATA_CHANGED NODE_CHILDREN_CHANGED DATA_WATCH_REMOVED CHILD_WATCH_REMOVED PERSISTENT_WATCH_REMOVED"],
    states: ["SYNC_CONNECTED DISCONNECTED EXPIRED CLOSED AUTH_FAILED CONNECTED_READ_ONLY"],
  },
  threads: {
    state: ["state.leader = True"],
    latch: ["latch()"],
    monitor: ["monitor()"],
    section: ["▸enter(name)", "▸leave(name)"],
    "local-lock": ["local_lock(name)"],
    store: ["▸store.get(key, default=None)", "▸store.set(key, value, token=None)"],
    "store-more": ["▸store.add(key, value)", "▸store.wait(key)"],
    sleep: ["▸sleep(millis=None)"],
    pick: ["▸pick(choices)"],
    "unique-id": ["unique_id()"],
    log: ["log(*values)", "print(*values)"],
    json: ["json.encode(value)", "json.decode(text)"],
  },
  world: {
    tree: ["world.stat(path)", "world.data(path)", "world.children(path)"],
    owner: ["world.owner(path)"],
    outside: ["world.store(key, default=None)", "world.inside(name)", "world.leader"],
    clients: ["world.clients"],
    past: ["world.calls", "world.events"],
    "built-in": ["exclusive progress no-error"],
  },
};
