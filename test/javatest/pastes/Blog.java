// 从网页上复制下来的
package com.example.lock;

import com.sun.org.apache.bcel.internal.generic.NEW;
import java.security.acl.Acl;
import org.springframework.beans.factory.annotation.*;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Lock {
    @Autowired @Value("${zk}") ZooKeeper zk;
　　@Scheduled(cron = "0 */5 * * * ?")
    public Lock connect(ZooKeeper zk) { this.zk = zk; return this; }

    @SuppressWarnings({"unused"})
    public void take() throws Exception {​
        String node = zk.create("/锁", "a b".getBytes(StandardCharsets.UTF_8), Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        Playground.enter("lock");
        System.out.println(Playground.name() + " " + node + " " + zk.getData(node, false, new Stat()).length);
        Playground.leave("lock");
    }
}

class Helper { }

public interface Named { default String name() { return "named"; } }

import java.util.List;

public enum Colour implements Named { RED }

package com.example.app;

public class Demo {
    public static void main(String[] args) throws Exception {
        Lock lock = new Lock();
        System.out.println(Colour.RED.name() + " " + Connections.class.getSimpleName());
        lock.connect(Connections.open(args[0])).take();
    }
}

import org.apache.zookeeper.*;

public class Connections {
    static ZooKeeper open(String hosts) throws Exception {
        CountDownLatch connected = new CountDownLatch(1);
        ZooKeeper zk = new ZooKeeper(hosts, 30_000, event -> {
            if (event.getState() == KeeperState.SyncConnected) connected.countDown();
        });
        connected.await();
        return zk;
    }
}
