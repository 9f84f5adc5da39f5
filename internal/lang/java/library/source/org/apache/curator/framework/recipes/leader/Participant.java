package org.apache.curator.framework.recipes.leader;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.KeeperException;

public class Participant {
    private final String id;
    private final boolean isLeader;

    public Participant(String id, boolean leader) {
        this.id = id;
        isLeader = leader;
    }

    /** Reads the ids of up to a number of nodes. The first that is still there leads. */
    static List<Participant> read(CuratorFramework client, Collection<String> nodes, int most) throws Exception {
        List<Participant> participants = new ArrayList<>();
        for (String node : nodes) {
            if (participants.size() == most) break;
            try {
                participants.add(new Participant(new String(client.getData().forPath(node), StandardCharsets.UTF_8), participants.isEmpty()));
            } catch (KeeperException.NoNodeException leftMeanwhile) {
                continue;
            }
        }
        return Collections.unmodifiableList(participants);
    }

    static Participant leader(CuratorFramework client, Collection<String> nodes) throws Exception {
        List<Participant> first = read(client, nodes, 1);
        return first.isEmpty() ? new Participant("", false) : first.get(0);
    }

    public String getId() { return id; }
    public boolean isLeader() { return isLeader; }

    @Override public boolean equals(Object o) { return o instanceof Participant other && id.equals(other.id) && isLeader == other.isLeader; }
    @Override public int hashCode() { return 31 * id.hashCode() + (isLeader ? 1 : 0); }
    @Override public String toString() { return "Participant{id='" + id + "', isLeader=" + isLeader + "}"; }
}
