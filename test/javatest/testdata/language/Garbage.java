public class Garbage {
    static class Node {
        final Node next;
        final String label;
        final byte[] bytes = new byte[13];

        Node(Node next, int n) {
            this.next = next;
            label = "node" + n;
            bytes[12] = (byte) n;
        }
    }

    record Tree(Tree left, Tree right) {
        static Tree grow(int depth) { return depth == 0 ? null : new Tree(grow(depth - 1), grow(depth - 1)); }
        int size() { return 1 + (left == null ? 0 : left.size() + right.size()); }
    }

    static Node kept;

    public static void main(String[] args) {
        Object marker = new Object();
        int hash = marker.hashCode();
        Integer small = 5;
        // This long has the bits by which the machine marks a reference.
        long[] lookalikes = {0x7ff5a3c900000003L, 0x7ff5a3c97fffffffL};
        long lookalike = lookalikes[0] + args.length;
        for (int i = 0; i < 30000; i++) {
            Node node = new Node(kept, i);
            if (i % 7 == 0) kept = node;
            if (i % 100 == 0) node.bytes[0] = (new byte[1 << 20])[0];
        }
        long check = 0;
        for (Node node = kept; node != null; node = node.next) check = check * 31 + node.label.hashCode() + node.bytes[12];
        System.out.println(check + " " + Tree.grow(14).size() + " " + (hash == marker.hashCode()) + (small == Integer.valueOf(5)) + lookalike + lookalikes[1]);
    }
}
