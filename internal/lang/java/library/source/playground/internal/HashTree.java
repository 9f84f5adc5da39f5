package playground.internal;

import java.util.Objects;

/** An index of a hash table's crowded bin, ordered by hash and then, where the keys allow, by key. */
public class HashTree<K, N> extends RedBlackTree<K, N> {
    public static class Leaf<K, N> extends RedBlackTree.Entry<K, N> {
        final int hash;

        public Leaf(int hash, K key, N node) {
            super(key, node);
            this.hash = hash;
        }
    }

    /** Whether the JDK would give the tree up rather than remove from it. */
    public final boolean isSmall() { return root.right == null || root.left == null || root.left.left == null; }

    public final N find(int hash, Object key) {
        Leaf<K, N> leaf = search(root, hash, key);
        return leaf == null ? null : leaf.value;
    }

    public final Leaf<K, N> search(RedBlackTree.Entry<K, N> from, int hash, Object key) {
        for (Leaf<K, N> leaf = (Leaf<K, N>) from; leaf != null; ) {
            if (leaf.hash == hash && Objects.equals(key, leaf.key)) return leaf;
            int order = compare(hash, key, leaf);
            Leaf<K, N> found = order == 0 ? search(leaf.right, hash, key) : null;
            if (found != null) return found;
            leaf = (Leaf<K, N>) leaf.child(order > 0);
        }
        return null;
    }

    /** The leaf of a node, even if its key has changed since it was added. */
    public final Leaf<K, N> leafOf(int hash, K key, N node) {
        RedBlackTree.Entry<K, N> e = search(root, hash, key);
        if (e == null || e.value != node) for (e = root.outermost(false); e.value != node; ) e = e.neighbour(true);
        return (Leaf<K, N>) e;
    }

    /** Adds a leaf, and returns its parent from before any rotation. */
    public final Leaf<K, N> place(Leaf<K, N> leaf) {
        Leaf<K, N> parent = null;
        int order = 0;
        for (RedBlackTree.Entry<K, N> e = root; e != null; e = e.child(order > 0)) {
            parent = (Leaf<K, N>) e;
            order = compare(leaf.hash, leaf.key, parent);
            if (order == 0 && leaf.key != null && e.key != null) {
                order = leaf.key.getClass().getName().compareTo(e.key.getClass().getName());
            }
            if (order == 0) order = Integer.compare(System.identityHashCode(leaf.key), System.identityHashCode(e.key));
        }
        attach(parent, order > 0, leaf);
        return parent;
    }

    private int compare(int hash, Object key, Leaf<K, N> leaf) {
        if (hash != leaf.hash) return hash < leaf.hash ? -1 : 1;
        boolean comparable = key instanceof Comparable && leaf.key != null && key.getClass() == leaf.key.getClass();
        try {
            return comparable ? ((Comparable<Object>) key).compareTo(leaf.key) : 0;
        } catch (ClassCastException comparableToAnotherClass) {
            return 0;
        }
    }
}
