package complete_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/lang/java/complete"
)

// suggested takes "|" for the caret.
func suggested(source string) (lines []string) {
	before, after, _ := strings.Cut(source, "|")
	for _, s := range complete.At(before, after) {
		lines = append(lines, s.Name+s.Detail)
	}
	return lines
}

func TestSuggestions(t *testing.T) {
	for source, want := range map[string]string{
		"ZooKeeper zk; zk.getCh|":                                          "getChildren(String path, boolean watch): List<String>",
		"void f() { this.客户端.|\n} private ZooKeeper 客户端;":                  "getSessionId(): long",
		"Stat s; ZooKeeper s; /* Stat s; */ s\n  .|":                       "getState(): States",
		"ZooKeeper zk; zk.exists(\")\", false).getV|":                      "getVersion(): int",
		"var zk = new ZooKeeper(a, 1, null); var s = zk.getState(); s.is|": "isAlive(): boolean",
		"ZooKeeper connect() {} void f() { connect().del|":                 "delete(String path, int version): void",
		"CreateMode.eph|":           "EPHEMERAL_SEQUENTIAL",
		"Ids.OPEN|":                 "OPEN_ACL_UNSAFE: ArrayList<ACL>",
		"Watcher.Event.EventType.|": "NodeDeleted",
		"catch (KeeperException.NoNodeException e) { e.|":                              "code(): Code",
		"new ZooKeeper(hosts, f(1), event -> { if (event.get|":                         "getType(): EventType",
		"ZooKeeper zk; zk.exists(p, (e) -> e.getType().na|":                            "name(): String",
		"ZooKeeper zk; zk.getData(p, false, (rc, path, ctx, data, stat) -> stat.getM|": "getMzxid(): long",
		"List<Map<A, B>> names; names.si|":                                             "size(): int",
		"x = Keeper|":                                                                  "KeeperState  Watcher.Event",
		"new ZooK|":                                                                    "ZooKeeper(String connectString, int sessionTimeout, Watcher watcher)",
		"Playground.|":                                                                 "name(): String",
	} {
		assert.Contains(t, suggested(source), want, source)
	}
}

func TestWhatCannotBeUsedIsNotSuggested(t *testing.T) {
	for _, source := range []string{
		"ZooKeeper zk; zk.cnx|", "ZooKeeper zk; zk.ZooKee|", "ZooKeeper.getCh|", "CreateMode m; m.EPH|", "Packe|", "class Wat|",
		"ZooKeeper zk; // zk.|", "ZooKeeper zk; /* zk.| */", "ZooKeeper zk; f(\"zk.|\")", "ZooKeeper[] zk; zk.|", "unknown.|",
		"class Lock {} Lock.|", "var a = b; var b = a; a.|",
	} {
		assert.Empty(t, suggested(source), source)
	}
}

func TestHalfTypedSourceNeverPanics(t *testing.T) {
	parts := strings.Fields(`zk zk e ZooKeeper exists new var this . . ( ) < > -> , ; = " ' \ /* // """ [ ] 锁`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var source [2]string
		for range random.IntN(16) {
			source[random.IntN(5)/4] += parts[random.IntN(len(parts))] + " "[:random.IntN(2)]
		}
		assert.NotPanics(t, func() { complete.At(source[0]+" e.", source[1]) }, "%q", source)
	}
}

func TestTheReferenceBeginsWithTheClient(t *testing.T) {
	first := complete.Reference()[0]
	assert.Equal(t, "ZooKeeper", first.Name)
	assert.Contains(t, first.Members, complete.Suggestion{Name: "close(): void", Detail: "throws InterruptedException"})
}
