package playground.internal;

/** The shape of a balanced tree. Its users decide where a key belongs. */
public class RedBlackTree<K, V> {
    public static class Entry<K, V> extends MapEntry<K, V> {
        public Entry<K, V> left, right, parent;
        boolean red = true;

        public Entry(K key, V value) { super(key, value); }

        public final Entry<K, V> child(boolean onRight) { return onRight ? right : left; }

        final void adopt(boolean onRight, Entry<K, V> child) {
            if (onRight) right = child;
            else left = child;
            if (child != null) child.parent = this;
        }

        public final Entry<K, V> outermost(boolean onRight) {
            Entry<K, V> e = this;
            if (onRight) while (e.right != null) e = e.right;
            else while (e.left != null) e = e.left;
            return e;
        }

        public final Entry<K, V> neighbour(boolean after) {
            Entry<K, V> e = after ? right : left;
            if (e != null) return e.outermost(!after);
            for (e = this; e.parent != null && e == (after ? e.parent.right : e.parent.left); ) e = e.parent;
            return e.parent;
        }
    }

    public Entry<K, V> root;

    /** Hangs a new leaf under a parent, or makes it the root. */
    public final void attach(Entry<K, V> parent, boolean onRight, Entry<K, V> e) {
        if (parent == null) root = e;
        else parent.adopt(onRight, e);
        while ((parent = e.parent) != null && parent.red) {
            Entry<K, V> grandparent = parent.parent;
            boolean side = parent == grandparent.right;
            Entry<K, V> uncle = side ? grandparent.left : grandparent.right;
            grandparent.red = true;
            if (uncle == null || !uncle.red) {
                if (e != parent.child(side)) lift(parent = e);
                lift(parent);
                parent.red = false;
                break;
            }
            parent.red = uncle.red = false;
            e = grandparent;
        }
        root.red = false;
    }

    public final void detach(Entry<K, V> e) {
        if (e.left != null && e.right != null) swapWithSuccessor(e);
        Entry<K, V> child = e.left != null ? e.left : e.right;
        if (child != null) child.red = false;
        else if (!e.red) makeUpForBlack(e);
        replace(e, child);
    }

    private void swapWithSuccessor(Entry<K, V> e) {
        Entry<K, V> successor = e.right.outermost(false), above = successor.parent, below = successor.right;
        replace(e, successor);
        successor.adopt(false, e.left);
        if (above != e) successor.adopt(true, e.right);
        (above == e ? successor : above).adopt(above == e, e);
        e.left = null;
        e.adopt(true, below);
        boolean red = e.red;
        e.red = successor.red;
        successor.red = red;
    }

    /** Rebalances a tree whose paths through e are about to lose a black entry. */
    private void makeUpForBlack(Entry<K, V> e) {
        for (; e != root && !e.red; e = e.parent) {
            Entry<K, V> parent = e.parent;
            boolean far = e == parent.left;
            Entry<K, V> sibling = parent.child(far);
            if (sibling.red) {
                sibling.red = false;
                parent.red = true;
                lift(sibling);
                sibling = parent.child(far);
            }
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(far))) lift(sibling = sibling.child(!far));
                sibling.red = parent.red;
                parent.red = sibling.child(far).red = false;
                lift(sibling);
                return;
            }
            sibling.red = true;
        }
        e.red = false;
    }

    private static boolean isRed(Entry<?, ?> e) { return e != null && e.red; }

    /** Rotates an entry into its parent's place. */
    private void lift(Entry<K, V> e) {
        Entry<K, V> parent = e.parent;
        boolean side = e == parent.right;
        replace(parent, e);
        parent.adopt(side, e.child(!side));
        e.adopt(!side, parent);
    }

    private void replace(Entry<K, V> old, Entry<K, V> e) {
        if (old.parent != null) old.parent.adopt(old == old.parent.right, e);
        else if ((root = e) != null) e.parent = null;
    }
}
