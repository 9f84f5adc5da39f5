package drive

import (
	"cmp"
	"fmt"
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
	edited  map[string]string // see Driver.Edited
	depth   int
	err     error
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
			return made
		}
	} else if plain := s.plain(m, index); plain != "" {
		return plain
	}
	if s.err == nil {
		s.err = param.Mistake(m.class.file.Name, text.M("driver.argument", "name", param.Name, "type", param.Type.String()))
	}
	return "null"
}

// isIdentity is true of the name of a parameter that tells contenders apart.
func isIdentity(name string) bool {
	name = strings.ToLower(name)
	for _, whose := range strings.Fields("client thread owner worker my request holder process instance") {
		if rest, found := strings.CutPrefix(name, whose); found && (rest == "" || rest == "name") {
			return true
		} else if found {
			name = strings.TrimPrefix(rest, "_")
		}
	}
	return slices.Contains([]string{"id", "index", "no", "num", "number"}, name)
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
		if isIdentity(param.Name) {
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
	if isIdentity(name) {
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
	follows, asks := false, false
	syntax.Inspect(m.Method, func(node syntax.Node) bool {
		if sum, is := node.(*syntax.Binary); is && nameOf(sum.Y) == param {
			follows = follows || strings.HasSuffix(stringOf(rightmost(sum.X)), "/")
		}
		asks = asks || calling("startsWith")(node)
		return true
	})
	return follows && !asks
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
		trial.err, trial.opened, trial.imports = nil, slices.Clone(s.opened), slices.Clone(s.imports)
		name := c.nameIn(s.pkg) + "." + maker.Name
		if maker.Result == nil {
			name = "new " + c.nameIn(s.pkg)
		}
		if made := callOf(name, trial.arguments(maker)); trial.err == nil {
			s.opened, s.imports = trial.opened, trial.imports
			return made
		}
		firstErr = cmp.Or(firstErr, trial.err)
	}
	s.err = cmp.Or(s.err, firstErr)
	return ""
}

// maxMakers bounds how many ways to make an object are tried.
const maxMakers = 4

// makers lists a class's constructors and static factories. Those that give it a handle come first, and then the shortest.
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
	}
	sortBy(makers, func(m method) int { return costs[m] + len(m.Params) })
	return makers[:min(len(makers), maxMakers)]
}

func takesHandle(m method) bool {
	return slices.ContainsFunc(m.Params, func(param *syntax.Variable) bool { return clients[param.Type.Name] != nil })
}

// preparations spells what a new lock needs before its first use: a handle that nothing else gives it, and a call of an
// initializer that a container would make.
func (s *supplier) preparations(l lock, receiver string) (statements []string) {
	done := append(s.setUp(l.class), l.acquire.Method)
	for _, maker := range filtered(s.makers(l.class), func(m method) bool { return m.Result != nil }) {
		done = append(done, maker.Method)
	}
	methods := s.callable(l.class)
	sortBy(methods, func(m method) int { return len(m.Params) })
	call := func(m method) {
		statements, done = append(statements, callOf(receiver+"."+m.Name, s.arguments(m))+";"), append(done, m.Method)
	}
	statements = s.inject(l.class, receiver)
	if len(s.opened) == 0 && !takesHandle(l.acquire) && !s.reaches(l.class, done, opensHandle) {
		connector := first(methods, func(m method) bool {
			return m.Name != "run" && (takesHandle(m) || s.reaches(l.class, []syntax.Member{m.Method}, opensHandle)) &&
				!s.reaches(l.class, []syntax.Member{m.Method}, calling(l.acquire.Name))
		})
		if connector.Method != nil {
			call(connector)
		}
	}
	for _, m := range methods {
		if isInitializer(m) && !slices.Contains(done, syntax.Member(m.Method)) && !s.reaches(l.class, done, calling(m.Name)) {
			call(m)
		}
	}
	return statements
}

// inject fills the fields that a container would: a handle, or one that is annotated so, which nothing assigns.
func (s *supplier) inject(c *class, receiver string) (statements []string) {
	for _, member := range s.setUp(c) {
		field, is := member.(*syntax.Variable)
		if !is || clients[field.Type.Name] == nil && !isAnnotated(field.Header, "Autowired", "Resource", "Inject", "Value") ||
			slices.ContainsFunc(s.stores[field.Name], func(store use) bool { return slices.Contains(s.lineage(c), store.class) }) {
			continue
		}
		owner, _ := s.fieldOf(c, field.Name)
		if field.Modifiers.Has(syntax.Private) {
			s.expose(field, owner)
		}
		setter := method{&syntax.Method{Params: []*syntax.Variable{field}}, owner}
		statements = append(statements, fmt.Sprintf("%s.%s = %s;", receiver, field.Name, s.argument(setter, 0)))
	}
	return statements
}

// expose makes a private field public in its file's text, since the driver has no reflection as a container does.
func (s *supplier) expose(field *syntax.Variable, owner *class) {
	file := owner.file.Name
	source := cmp.Or(s.edited[file], s.texts[file])
	name := syntax.Offset(source, field.Pos)
	start := strings.LastIndexAny(source[:name], ";{\n") + 1
	if before, after, found := strings.Cut(source[start:name], "private"); found {
		s.edited[file] = source[:start] + before + "public " + after + source[name:] // of the same length, so that no position moves
	} else if s.err == nil {
		s.err = field.Mistake(file, text.M("driver.injected", "name", field.Name))
	}
}

func isAnnotated(header syntax.Header, names ...string) bool {
	return slices.ContainsFunc(header.Annotations, func(a syntax.Annotation) bool {
		return slices.Contains(names, a.Name[strings.LastIndexByte(a.Name, '.')+1:])
	})
}

func calling(name string) func(syntax.Node) bool {
	return func(node syntax.Node) bool {
		call, is := node.(*syntax.Call)
		return is && call.Name == name
	}
}

func isInitializer(m method) bool {
	return len(m.Params) == 0 && (m.Name == "init" || m.Name == "initialize" || m.Name == "afterPropertiesSet" || isAnnotated(m.Header, "PostConstruct"))
}
