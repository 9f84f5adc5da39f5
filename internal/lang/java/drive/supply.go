package drive

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

const (
	hosts    = `"localhost:2181"`
	lockPath = `"/locks"`
	timeout  = "30000"
)

// client is how a driver gets a connected handle of one kind.
type client struct {
	variable string
	imports  []string
	opening  []string
}

var clients = map[string]*client{
	"ZooKeeper": {"zk", []string{"java.util.concurrent.CountDownLatch", "org.apache.zookeeper.Watcher", "org.apache.zookeeper.ZooKeeper"}, []string{
		"CountDownLatch connected = new CountDownLatch(1);",
		"ZooKeeper zk = new ZooKeeper(" + hosts + ", " + timeout + ", event -> {",
		"    if (event.getState() == Watcher.Event.KeeperState.SyncConnected) connected.countDown();",
		"});",
		"connected.await();",
	}},
	"CuratorFramework": {"curator", []string{
		"org.apache.curator.framework.CuratorFramework", "org.apache.curator.framework.CuratorFrameworkFactory",
		"org.apache.curator.retry.RetryNTimes",
	}, []string{
		"CuratorFramework curator = CuratorFrameworkFactory.newClient(" + hosts + ", new RetryNTimes(3, 1000));",
		"curator.start();",
		"curator.blockUntilConnected();",
	}},
	"ZkClient": {"zkClient", []string{"org.I0Itec.zkclient.ZkClient"}, []string{"ZkClient zkClient = new ZkClient(" + hosts + ");"}},
}

// supplier spells the arguments that the learner's code needs. It keeps the first that it cannot make as an error.
type supplier struct {
	*program
	pkg     string // the driver's
	who     string // an expression that names the contender
	opened  []*client
	imports []string
	prelude []string          // makes the objects that need more than an expression
	edited  map[string]string // see Driver.Edited
	maker   *syntax.Method    // of the last object that was made
	depth   int
	err     error
}

func (p *program) supplierIn(pkg string) *supplier {
	return &supplier{program: p, pkg: pkg, who: "Playground.name()", edited: map[string]string{}}
}

// opening connects under the learner's own chroot, on which code that lists "/" relies.
func (s *supplier) opening(c *client) []string {
	lines, chroots := slices.Clone(c.opening), s.chroots()
	for i := range lines {
		if len(chroots) == 1 && isPlain(chroots[0]) {
			lines[i] = strings.Replace(lines[i], hosts, strings.TrimSuffix(hosts, `"`)+chroots[0]+`"`, 1)
		}
	}
	return lines
}

// maxSupplyDepth bounds objects that are made only to make others.
const maxSupplyDepth = 3

func (s *supplier) arguments(m method) (args []string) {
	for i, param := range m.Params {
		if !param.Varargs {
			args = append(args, s.argument(m, i))
		}
	}
	return args
}

func callOf(name string, args []string) string { return name + "(" + strings.Join(args, ", ") + ")" }

func (s *supplier) argument(m method, index int) string {
	param := m.Params[index]
	if own := s.resolve(param.Type.Name, m.class); own != nil {
		if made := s.object(own); made != "" {
			return s.connected(own, made, param.Name)
		}
	} else if plain := s.plain(m, index); plain != "" {
		return plain
	}
	if s.err == nil {
		s.err = param.Mistake(m.class.file.Name, text.M("driver.argument", "name", param.Name, "type", param.Type.String()))
	}
	return "null"
}

// isIdentity is true of a parameter that tells contenders apart. A method's bare id is that of what is locked.
func isIdentity(m method, index int) bool {
	name := strings.ToLower(m.Params[index].Name)
	isWhose := m.Result == nil
	for whose := range strings.FieldsSeq("client thread owner worker my request holder process instance") {
		if rest, found := strings.CutPrefix(name, whose); found && (rest == "" || rest == "name") {
			return true
		} else if found {
			name, isWhose = strings.TrimPrefix(rest, "_"), true
		}
	}
	return isWhose && slices.Contains([]string{"id", "index", "no", "num", "number"}, name)
}

func (s *supplier) plain(m method, index int) string {
	param := m.Params[index]
	if c := clients[param.Type.Name]; c != nil {
		return s.open(c)
	}
	switch param.Type.String() {
	case "String":
		return s.word(m, index)
	case "int", "Integer":
		if isIdentity(m, index) {
			return s.who + ".hashCode()"
		}
		if mentions(param.Name, "permit", "lease", "size") { // a semaphore of more would rightly let several in
			return "1"
		}
		return cmp.Or(s.example(m, index), timeout)
	case "long", "Long":
		return timeout + "L"
	case "boolean", "Boolean":
		return strconv.FormatBool(mentions(param.Name, "wait", "block", "exclusive", "write", "fair"))
	case "byte[]":
		return "new byte[0]"
	case "TimeUnit":
		s.imports = append(s.imports, "java.util.concurrent.TimeUnit")
		return "TimeUnit.MILLISECONDS"
	case "List<ACL>", "ArrayList<ACL>":
		s.imports = append(s.imports, "org.apache.zookeeper.ZooDefs")
		return "ZooDefs.Ids.OPEN_ACL_UNSAFE"
	}
	return ""
}

func (s *supplier) open(c *client) string {
	if !slices.Contains(s.opened, c) {
		s.opened, s.imports = append(s.opened, c), append(s.imports, c.imports...)
	}
	return c.variable
}

// example is what the learner's own code passes for a parameter, if that is a constant.
func (s *supplier) example(m method, index int) string {
	for _, passed := range s.passed(m, index) {
		if texts := s.wholeValues(passed.args[0], passed.site); len(texts) == 1 && isPlain(texts[0]) {
			if _, err := strconv.Atoi(texts[0]); m.Params[index].Type.Name == "String" || err == nil && texts[0] != "0" {
				return texts[0]
			}
		}
	}
	return ""
}

// isPlain reports whether a text can stand between quotes as it is.
func isPlain(word string) bool { return strconv.Quote(word) == `"`+word+`"` }

func (s *supplier) word(m method, index int) string {
	name := m.Params[index].Name
	if isIdentity(m, index) {
		return s.who
	}
	if example := s.example(m, index); example != "" {
		return `"` + example + `"`
	}
	switch {
	case followsSlash(m, name):
		return `"locks"`
	case s.leads(m, name, "new ZooKeeper", "new ZkClient", "newClient", "connectString"):
		return hosts
	case s.leads(m, name, "create", "getChildren", "exists", "createEphemeral", "createEphemeralSequential", "forPath"):
		return lockPath
	}
	return wordFor(name, `"lock"`)
}

// followsSlash reports whether a method puts a parameter after a slash, and never asks whether it has one.
func followsSlash(m method, param string) bool {
	follows := contains(m.Method, func(node syntax.Node) bool {
		sum, is := node.(*syntax.Binary)
		return is && nameOf(sum.Y) == param && strings.HasSuffix(stringOf(rightmost(sum.X)), "/")
	})
	return follows && !contains(m.Method, calling("startsWith"))
}

func rightmost(x syntax.Expr) syntax.Expr {
	if sum, is := x.(*syntax.Binary); is {
		return sum.Y
	}
	return x
}

// wordFor guesses a string from the name of its variable.
func wordFor(name, otherwise string) string {
	switch {
	case mentions(name, "path", "root", "dir", "znode", "parent"):
		return lockPath
	case mentions(name, "host", "connect", "servers", "addr", "url", "config", "quorum", "zk", "zookeeper") && !mentions(name, "lock"):
		return hosts
	}
	return otherwise
}

// leads reports whether a parameter, or a variable that it is stored in, begins the first argument of one of some calls.
func (s *supplier) leads(m method, param string, calls ...string) bool {
	names := []string{param}
	syntax.Inspect(m.Method, func(node syntax.Node) bool {
		if assign, is := node.(*syntax.Assign); is && nameOf(leftmost(assign.Value)) == param {
			names = append(names, nameOf(assign.Target))
		} else if is && nameOf(assign.Target) == param {
			names = slices.DeleteFunc(names, func(name string) bool { return name == param }) // something is put before it
		}
		return true
	})
	return slices.ContainsFunc(calls, func(name string) bool {
		return slices.ContainsFunc(s.calls[name], func(call use) bool {
			return call.class == m.class && len(call.args) > 0 && slices.Contains(names, nameOf(leftmost(call.args[0])))
		})
	})
}

func leftmost(x syntax.Expr) syntax.Expr {
	if sum, is := x.(*syntax.Binary); is {
		return leftmost(sum.X)
	}
	return x
}

// object spells the making of one of a class, or of the only class that extends or implements it. It is empty if there
// is no way.
func (s *supplier) object(c *class) string {
	if s.depth++; s.depth > maxSupplyDepth {
		s.depth--
		return ""
	}
	defer func() { s.depth-- }()
	if !c.isConcrete() {
		heirs := filtered(s.classes, func(heir *class) bool {
			return heir.isConcrete() && slices.ContainsFunc(append([]*syntax.Type{heir.Extends}, heir.Implements...), func(t *syntax.Type) bool {
				return t != nil && t.Name == c.Name
			})
		})
		if len(heirs) != 1 {
			return ""
		}
		c = heirs[0]
	}
	makers := s.makers(c)
	var firstErr error
	for _, maker := range makers {
		trial := *s
		trial.prelude = slices.Clone(s.prelude)
		trial.err, trial.opened, trial.imports = nil, slices.Clone(s.opened), slices.Clone(s.imports)
		name := c.nameIn(s.pkg) + "." + maker.Name
		if maker.Result == nil {
			name = "new " + c.nameIn(s.pkg)
		}
		if made := callOf(name, trial.arguments(maker)); trial.err == nil {
			s.opened, s.imports, s.prelude, s.maker = trial.opened, trial.imports, trial.prelude, maker.Method
			return made
		}
		firstErr = cmp.Or(firstErr, trial.err)
	}
	s.err = cmp.Or(s.err, firstErr)
	return ""
}

// maxMakers bounds how many ways to make an object are tried.
const maxMakers = 4

// makers lists a class's constructors and static factories. Those that give it a handle come first, then those that
// leave nothing out, and then the shortest.
func (s *supplier) makers(c *class) []method {
	own := c.methods()
	if !slices.ContainsFunc(own, func(m method) bool { return m.Result == nil }) {
		own = append(own, method{&syntax.Method{Header: syntax.Header{Name: c.Name, Modifiers: syntax.Public}}, c})
	}
	makers := filtered(own, func(m method) bool {
		return m.visibleIn(s.pkg) && (m.Result == nil || m.Result.Name == c.Name && m.Modifiers.Has(syntax.Static))
	})
	costs := map[method]int{}
	for _, maker := range makers {
		if !takesHandle(maker) && !s.reaches(c, []syntax.Member{maker.Method}, opensHandle) {
			costs[maker] = 1000
		}
		if s.leavesNull(maker) {
			costs[maker] += 100
		}
	}
	sortBy(makers, func(m method) int { return costs[m] + len(m.Params) })
	return makers[:min(len(makers), maxMakers)]
}

func takesHandle(m method) bool {
	return slices.ContainsFunc(m.Params, func(param *syntax.Variable) bool { return clients[param.Type.Name] != nil })
}
