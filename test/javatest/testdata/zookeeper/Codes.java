import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.ZooKeeper;

public class Codes {
    @SuppressWarnings("deprecation")
    static String classify(int rc) {
        switch (rc) {
            case Code.Ok: return "fine";
            case Code.NoNode: return "absent";
            case Code.SessionExpired:
            case Code.NoAuth: return "fatal";
            default: return "again";
        }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) {
        for (Code code : Code.values()) {
            System.out.print(code + " " + code.intValue() + " " + (Code.get(code.intValue()) == code) + " " + classify(code.intValue()) + " ");
            try {
                KeeperException e = KeeperException.create(code, "/p");
                System.out.println(e + " " + e.getCode() + " " + KeeperException.create(code.intValue()).getMessage());
            } catch (IllegalArgumentException e) {
                System.out.println("has no exception");
            }
        }
        System.out.println(new KeeperException.NoNodeException("/x").getLocalizedMessage());
        System.out.println(new KeeperException.NodeExistsException("").getMessage());
        System.out.println(new KeeperException.UnknownSessionException());
        System.out.println(new KeeperException.ConnectionLossException().getPath());
        for (KeeperState state : KeeperState.values()) System.out.print(KeeperState.fromInt(state.getIntValue()) + "=" + state.getIntValue() + " ");
        for (EventType type : EventType.values()) System.out.print(EventType.fromInt(type.getIntValue()) + "=" + type.getIntValue() + " ");
        for (int i = 1; i <= 3; i++) System.out.print(WatcherType.fromInt(i) + "=" + WatcherType.fromInt(i).ordinal() + " ");
        for (AddWatchMode mode : AddWatchMode.values()) System.out.print(mode + "=" + mode.getMode() + " ");
        for (ZooKeeper.States state : ZooKeeper.States.values()) System.out.println(state + " " + state.isAlive() + " " + state.isConnected());
    }
}
