package shell

import "slices"

type command struct {
	name, usage string
	options     string // as for getopt: "sv:" is -s, and -v with a value
	needs       int    // arguments
	own         bool   // it concerns the shell itself, so it takes no options and needs no session
	run         func(*runner) error
}

// commands is in the order of zkCli's own list.
func commands() []command {
	return []command{
		{
			name: "addWatch", options: "m:", needs: 1, run: (*runner).addWatch,
			usage: "[-m mode] path # optional mode is one of [PERSISTENT, PERSISTENT_RECURSIVE] - default is PERSISTENT_RECURSIVE",
		},
		{name: "addauth", usage: "scheme auth", needs: 1, run: (*runner).addAuth},
		{name: "close", options: anyOptions, run: (*runner).close},
		{name: "config", usage: "[-c] [-w] [-s]", options: "cws", run: (*runner).config},
		{name: "connect", usage: "host:port", own: true, run: (*runner).connect},
		{name: "create", usage: "[-s] [-e] [-c] [-t ttl] path [data] [acl]", options: "sect:", needs: 1, run: (*runner).create},
		{name: "delete", usage: "[-v version] path", options: "v:", needs: 1, run: (*runner).delete},
		{name: "deleteall", usage: "path [-b batch size]", options: "b:", needs: 1, run: (*runner).deleteAll},
		{name: "delquota", usage: "[-n|-b|-N|-B] path", options: anyOptions, run: (*runner).leftOut},
		{name: "get", usage: "[-s] [-w] path", options: "sw", needs: 1, run: (*runner).get},
		{name: "getAcl", usage: "[-s] path", options: "s", needs: 1, run: (*runner).getACL},
		{name: "getAllChildrenNumber", usage: "path", needs: 1, run: (*runner).getAllChildrenNumber},
		{name: "getEphemerals", usage: "path", run: (*runner).getEphemerals},
		{name: "history", own: true, run: (*runner).history},
		{name: "listquota", usage: "path", needs: 1, run: (*runner).listQuota},
		{name: "ls", usage: "[-s] [-w] [-R] path", options: "?swR", run: (*runner).ls},
		{name: "printwatches", usage: "on|off", own: true, run: (*runner).printWatches},
		{name: "quit", own: true, run: (*runner).closeAndQuit},
		{
			name: "reconfig", options: anyOptions, run: (*runner).leftOut,
			usage: "[-s] [-v version] [[-file path] | [-members serverID=host:port1:port2;port3[,...]*]] | " +
				"[-add serverId=host:port1:port2;port3[,...]]* [-remove serverId[,...]*]",
		},
		{name: "redo", usage: "cmdno", own: true, run: (*runner).redo},
		{name: "removewatches", usage: "path [-c|-d|-a] [-l]", options: "cdal", needs: 1, run: (*runner).removeWatches},
		{name: "set", usage: "[-s] [-v version] path data", options: "sv:", needs: 2, run: (*runner).set},
		{name: "setAcl", usage: "[-s] [-v version] [-R] path acl", options: "sv:R", needs: 2, run: (*runner).setACL},
		{name: "setquota", usage: "-n|-b|-N|-B val path", options: anyOptions, run: (*runner).leftOut},
		{name: "stat", usage: "[-w] path", options: "w", needs: 1, run: (*runner).stat},
		{name: "sync", usage: "path", needs: 1, run: (*runner).sync},
		{name: "version", run: (*runner).version},
		{name: "whoami", options: anyOptions, run: (*runner).whoAmI},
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
func (r *runner) command() command {
	cmd, _ := findCommand(r.words[0])
	return cmd
}

func (r *runner) printUsage() {
	r.println("ZooKeeper -server host:port -client-configuration properties-file cmd args")
	for _, cmd := range commands() {
		r.println("\t" + cmd.name + " " + cmd.usage)
	}
}

func (r *runner) leftOut() error {
	return failure(r.words[0] + " is left out of ZooKeeper Playground, which has no quotas and no reconfig.")
}
