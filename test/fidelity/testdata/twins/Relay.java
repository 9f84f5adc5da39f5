import java.io.*;
import java.net.*;
import java.util.*;

/** Stands between one client and its server, and holds, loses or cuts off what passes. */
class Relay implements Closeable {
    enum Fate { PASS, HOLD, LOSE }

    /** One direction. Its fate befalls the next call or reply, and never a handshake, a ping or an event. */
    static class Lane {
        private Fate fate = Fate.PASS;

        synchronized void set(Fate next) {
            fate = next;
            notifyAll();
        }

        private synchronized boolean admit() throws InterruptedException {
            while (fate == Fate.HOLD) wait();
            boolean passes = fate == Fate.PASS;
            fate = Fate.PASS;
            return passes;
        }
    }

    final Lane requests = new Lane(), replies = new Lane();
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new ArrayList<>();
    private boolean isCut;

    Relay(int serverPort) throws IOException {
        Trial.background(() -> {
            while (true) join(listener.accept(), serverPort);
        });
    }

    InetSocketAddress address() {
        return (InetSocketAddress) listener.getLocalSocketAddress();
    }

    private synchronized void join(Socket client, int serverPort) throws IOException {
        if (isCut) {
            client.close();
            return;
        }
        Socket server = new Socket(listener.getInetAddress(), serverPort);
        Collections.addAll(sockets, client, server);
        Trial.background(() -> pump(client, server, requests));
        Trial.background(() -> pump(server, client, replies));
    }

    private static void pump(Socket from, Socket to, Lane lane) throws Exception {
        try (from; to) {
            to.setTcpNoDelay(true);
            var in = new DataInputStream(new BufferedInputStream(from.getInputStream()));
            var out = new DataOutputStream(new BufferedOutputStream(to.getOutputStream()));
            while (true) {
                byte[] frame = new byte[in.readInt()];
                in.readFully(frame);
                int xid = java.nio.ByteBuffer.wrap(frame).getInt();
                if (xid > 0 && !lane.admit()) return;
                out.writeInt(frame.length);
                out.write(frame);
                out.flush();
            }
        }
    }

    synchronized void cut() throws IOException {
        isCut = true;
        for (Socket socket : sockets) socket.close();
    }

    synchronized void heal() {
        isCut = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
