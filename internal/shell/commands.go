package shell

import "slices"

type command struct {
	name, usage string
	options     string // as for getopt: "sv:" is -s, and -v with a value
	needs       int    // arguments
	own         bool   // it concerns the shell itself, so it takes no options and needs no session
	run         func(*run) error
}

// commands is in the order of zkCli's own list.
func commands() []command {
	return []command{
		{
			name: "addWatch", options: "m:", needs: 1, run: (*run).addWatch,
			usage: "[-m mode] path # optional mode is one of [PERSISTENT, PERSISTENT_RECURSIVE] - default is PERSISTENT_RECURSIVE",
		},
		{name: "addauth", usage: "scheme auth", needs: 1, run: (*run).addAuth},
		{name: "close", options: anyOptions, run: (*run).close},
		{name: "config", usage: "[-c] [-w] [-s]", options: "cws", run: (*run).config},
		{name: "connect", usage: "host:port", own: true, run: (*run).connect},
		{name: "create", usage: "[-s] [-e] [-c] [-t ttl] path [data] [acl]", options: "sect:", needs: 1, run: (*run).create},
		{name: "delete", usage: "[-v version] path", options: "v:", needs: 1, run: (*run).delete},
		{name: "deleteall", usage: "path [-b batch size]", options: "b:", needs: 1, run: (*run).deleteAll},
		{name: "delquota", usage: "[-n|-b|-N|-B] path", options: anyOptions, run: (*run).leftOut},
		{name: "get", usage: "[-s] [-w] path", options: "sw", needs: 1, run: (*run).get},
		{name: "getAcl", usage: "[-s] path", options: "s", needs: 1, run: (*run).getACL},
		{name: "getAllChildrenNumber", usage: "path", needs: 1, run: (*run).getAllChildrenNumber},
		{name: "getEphemerals", usage: "path", run: (*run).getEphemerals},
		{name: "history", own: true, run: (*run).history},
		{name: "listquota", usage: "path", needs: 1, run: (*run).listQuota},
		{name: "ls", usage: "[-s] [-w] [-R] path", options: "?swR", run: (*run).ls},
		{name: "printwatches", usage: "on|off", own: true, run: (*run).printWatches},
		{name: "quit", own: true, run: (*run).closeAndQuit},
		{
			name: "reconfig", options: anyOptions, run: (*run).leftOut,
			usage: "[-s] [-v version] [[-file path] | [-members serverID=host:port1:port2;port3[,...]*]] | " +
				"[-add serverId=host:port1:port2;port3[,...]]* [-remove serverId[,...]*]",
		},
		{name: "redo", usage: "cmdno", own: true, run: (*run).redo},
		{name: "removewatches", usage: "path [-c|-d|-a] [-l]", options: "cdal", needs: 1, run: (*run).removeWatches},
		{name: "set", usage: "[-s] [-v version] path data", options: "sv:", needs: 2, run: (*run).set},
		{name: "setAcl", usage: "[-s] [-v version] [-R] path acl", options: "sv:R", needs: 2, run: (*run).setACL},
		{name: "setquota", usage: "-n|-b|-N|-B val path", options: anyOptions, run: (*run).leftOut},
		{name: "stat", usage: "[-w] path", options: "w", needs: 1, run: (*run).stat},
		{name: "sync", usage: "path", needs: 1, run: (*run).sync},
		{name: "version", run: (*run).version},
		{name: "whoami", options: anyOptions, run: (*run).whoAmI},
	}
}

func findCommand(name string) (command, bool) {
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == name }); i >= 0 {
		return all[i], true
	}
	return command{}, false
}

func commandNames() []string {
	var names []string
	for _, cmd := range commands() {
		names = append(names, cmd.name)
	}
	return names
}

func (c command) usageError() error { return failure(c.name + " " + c.usage) }

// command is the one being run.
func (r *run) command() command {
	cmd, _ := findCommand(r.words[0])
	return cmd
}

func (r *run) printUsage() {
	r.println("ZooKeeper -server host:port -client-configuration properties-file cmd args")
	for _, cmd := range commands() {
		r.println("\t" + cmd.name + " " + cmd.usage)
	}
}

func (r *run) leftOut() error {
	return failure(r.words[0] + " is left out of ZooKeeper Playground, which has no quotas and no reconfig.")
}
