package zookeeper_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

const curatorClient = `
	CuratorFramework client = CuratorFrameworkFactory.newClient("localhost", 6000, 3000, new RetryNTimes(2, 1000));
	client.getConnectionStateListenable().addListener((c, state) -> System.out.println(state));
	client.start();
`

// outage plays some actions on two processes, and lets their threads come to rest after each. It returns what each action led to.
func outage(t *testing.T, statements, actions string) (led []string) {
	t.Helper()
	program, err := java.Compile([]java.File{{Name: "Main.java", Text: curatorClient + statements + "System.in.read();"}}, java.Options{Clients: 2})
	require.NoError(t, err)
	r, err := run.New(program, run.Simulator(program), run.Options{})
	require.NoError(t, err)
	script, err := trace.Parse(strings.ReplaceAll("wait 1ms;"+actions, ";", "\n"))
	require.NoError(t, err)
	for _, action := range script.Actions {
		var printed []string
		for more := true; more; {
			require.NoError(t, r.Apply(action), action)
			for _, h := range r.Record().Happenings {
				if h.Kind == run.Wrote && !h.Stderr {
					printed = append(printed, h.Client+":"+strings.Join(strings.Fields(h.Text), ","))
				}
			}
			if steps := r.Steps(); len(steps) > 0 {
				action = steps[0]
			} else {
				more = false
			}
		}
		led = append(led, strings.Join(printed, " "))
	}
	return led[1:]
}

func TestALeaderStepsDownAtSuspendedAndLostComesFromATimer(t *testing.T) {
	const latch = `
		LeaderLatch latch = new LeaderLatch(client, "/election");
		latch.addListener(new LeaderLatchListener() {
			public void isLeader() { System.out.println("leads"); }
			public void notLeader() { System.out.println("follows"); }
		});
		latch.start();`
	assert.Equal(t, []string{"A:SUSPENDED,follows", "", "A:RECONNECTED A:leads"}, outage(t, latch, "cut A; wait 5s; heal A"))
	assert.Equal(t, []string{"A:SUSPENDED,follows", "", "A:LOST", "B:leads", "A:RECONNECTED", "", "A:leads"},
		outage(t, latch, "cut A; wait 5999ms; wait 1ms; wait 2s; heal A; wait 20s; close B"))
}

func TestAHolderIsToldNothingAndAWaiterQueuesAgain(t *testing.T) {
	const mutex = `
		InterProcessMutex lock = new InterProcessMutex(client, "/lock");
		client.getConnectionStateListenable().addListener((c, state) -> System.out.println(lock.isAcquiredInThisProcess()));
		lock.acquire();
		System.out.println("holds");`
	assert.Equal(t, []string{"A:SUSPENDED,true", "A:LOST,true B:holds", "A:RECONNECTED,true"}, outage(t, mutex, "cut A; wait 8s; heal A"))
	led := outage(t, mutex, "expire B; wait 1s; wait 1s; close A")
	assert.Contains(t, led[0], "LOST")
	assert.Equal(t, []string{"", "", "B:holds"}, led[1:])
}

func TestAGuaranteedDeleteOutlastsItsRetries(t *testing.T) {
	const release = `
		InterProcessMutex lock = new InterProcessMutex(client, "/lock");
		lock.acquire();
		System.out.println("holds");
		client.getZookeeperClient().setRetryPolicy(new RetryNTimes(0, 0));
		Thread.sleep(1000);
		try {
			lock.release();
		} catch (KeeperException e) {
			System.out.println(e.code());
		}`
	assert.Equal(t, []string{"A:SUSPENDED", "", "A:CONNECTIONLOSS", "A:RECONNECTED B:holds"}, outage(t, release, "cut A; wait 1s; wait 3s; heal A"))
}

func TestTheSearchForAProtectedNodeWaitsOutALongOutage(t *testing.T) {
	const acquire = `
		client.getZookeeperClient().setRetryPolicy(new RetryNTimes(0, 0));
		Thread.sleep(1000);
		try {
			new InterProcessMutex(client, "/lock").acquire();
		} catch (KeeperException e) {
			System.out.println(e.code());
		}`
	told := strings.Join(outage(t, acquire, "cut A; wait 1s; wait 20s; wait 20s; wait 20s; heal A"), " ")
	assert.Contains(t, told, "CONNECTIONLOSS")
	assert.Contains(t, told, "RECONNECTED")
}
