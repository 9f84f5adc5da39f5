package zookeeper

import (
	"unicode/utf16"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Natives are the native methods of org.apache.zookeeper.
var Natives = machine.Natives{
	cnxnClass + ".open(int,int,boolean,long,byte[])":     open,
	cnxnClass + ".register(int,int)":                     register,
	cnxnClass + ".isAlive(int)":                          isAlive,
	cnxnClass + ".state(int)":                            state,
	cnxnClass + ".sessionId(int)":                        sessionID,
	cnxnClass + ".timeout(int)":                          timeout,
	cnxnClass + ".password(long)":                        password,
	cnxnClass + ".traffic()":                             describeTraffic,
	cnxnClass + ".call(Packet,int,int)":                  call,
	cnxnClass + ".awaitTask()":                           awaitTask,
	cnxnClass + ".threw(Throwable)":                      threw,
	protectionClass + ".commonId()":                      commonProtectionID,
	protectionClass + ".shown(String)":                   shown,
	"org.apache.zookeeper.data.Stat.look(int)":           look,
	"org.apache.zookeeper.common.PathUtils.flaw(String)": flaw,
}

func open(c *machine.Call) machine.Value {
	options := client.Options{
		Default: client.Watcher(c.Args[0].Int()), Timeout: c.Args[1].Int(), ReadOnly: c.Args[2].Bool(), Reattach: c.Args[3].Long(),
	}
	own := clientOf(c)
	if options.Reattach != 0 {
		options.Password = c.Bytes(c.Args[4])
		own.Sight.Note(run.SessionIDs | run.Takeovers)
	}
	own.Opened = append(own.Opened, options)
	return machine.Null
}

func register(c *machine.Call) machine.Value {
	c.Outside()
	own := clientOf(c)
	own.Registered = append(own.Registered, run.Registration{Handle: int(c.Args[0].Int()), Watcher: client.Watcher(c.Args[1].Int())})
	return machine.Null
}

// view reads the handle that is a native's first argument. One opened in this stretch is not yet known to the run.
func view(c *machine.Call, aspects run.Aspects) run.HandleView {
	own := clientOf(c)
	if own.Sight.Note(aspects); aspects != 0 {
		own.Touched.Reads |= run.Network
		c.Outside()
	}
	if handle := int(c.Args[0].Int()); handle < len(own.Views) {
		return own.Views[handle]
	}
	return run.HandleView{State: client.Connecting}
}

func isAlive(c *machine.Call) machine.Value {
	state := view(c, 0).State
	return machine.Bool(state != client.Closed && state != client.AuthFailed)
}

func state(c *machine.Call) machine.Value { return c.NewString(string(view(c, run.HandleState).State)) }

func sessionID(c *machine.Call) machine.Value { return machine.Long(view(c, run.SessionIDs).SessionID) }

func timeout(c *machine.Call) machine.Value {
	c.Outside()
	clientOf(c).Touched.Reads |= run.Network
	return machine.Int(view(c, 0).Timeout)
}

func password(c *machine.Call) machine.Value { return c.NewBytes(client.Password(c.Args[0].Long())) }

func call(c *machine.Call) machine.Value {
	cnxn, packet := c.Args[0], c.Args[1]
	made := &client.Call{
		Request: requestOf(c, packet), Watcher: client.Watcher(c.Args[2].Int()), Callback: client.Watcher(c.Args[3].Int()),
		Thread: c.Thread, Local: c.Field(packet, "local").Bool(),
	}
	op := made.Request.Op
	made.Request.Watch = made.Watcher != 0 && op != proto.OpAddWatch && op != proto.OpCheckWatches
	if op == proto.OpAuth {
		count(c, cnxn, traffic{sent: 1})
	} else {
		count(c, cnxn, traffic{sent: 1, xids: 1})
	}
	if clientOf(c).Anonymous && (op == proto.OpGetChildren || op == proto.OpGetChildren2) {
		c.SetField(packet, "forRecipe", machine.Bool(listsForRecipe(c)))
	}
	callback := c.Field(packet, "cb")
	operation := &run.Operation{Kind: run.Call, Call: made, Handle: int(c.Field(cnxn, "handle").Int())}
	operation.Inert = callback != machine.Null && c.ClassName(callback) == "playground.internal.Inert"
	operation.NeedsParents = c.Within(c.Thread, "createWithParents") && c.Within(c.Thread, "joinQueue")
	return c.Suspend(operation)
}

func awaitTask(c *machine.Call) machine.Value { return c.Suspend(Idle{}) }

func threw(c *machine.Call) machine.Value {
	own := clientOf(c)
	c.Pin(c.Args[0])
	own.Threw = append(own.Threw, c.Args[0])
	return machine.Null
}

func look(c *machine.Call) machine.Value {
	clientOf(c).Sight.Note(run.OfStat(proto.StatFields(c.Args[0].Int())))
	return machine.Null
}

// flaw decodes the path itself, since the machine would turn half a surrogate pair into a valid question mark.
func flaw(c *machine.Call) machine.Value {
	units := c.Text(c.Args[0])
	c.Charge(len(units))
	if err := proto.ValidatePath(string(utf16.Decode(units)), false); err != nil {
		return c.NewString(err.Error())
	}
	return machine.Null
}
