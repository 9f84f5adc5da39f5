package java.util;

/**
 * An index of a HashMap's crowded bin. The bin stays a chain, but the tree decides its order: the root comes first, and a
 * new node follows its parent. The methods that change the chain return its first node.
 */
final class TreeBin<K, V> extends RedBlackTree<K, HashMap.Node<K, V>> {
    private static final class Link<K, V> extends RedBlackTree.Entry<K, HashMap.Node<K, V>> {
        Link<K, V> before, after;

        Link(HashMap.Node<K, V> node) { super(node.key, node); }
    }

    private Link<K, V> first;

    boolean isFelled() { return root == null; }

    HashMap.Node<K, V> find(int hash, Object key) {
        Link<K, V> link = search(root, hash, key);
        return link == null ? null : link.value;
    }

    HashMap.Node<K, V> addAll(HashMap.Node<K, V> chain) {
        Link<K, V> last = null;
        for (; chain != null; chain = chain.next) {
            Link<K, V> link = new Link<K, V>(chain);
            place(link);
            join(last, link);
            last = link;
        }
        return rootFirst();
    }

    HashMap.Node<K, V> add(HashMap.Node<K, V> node) {
        Link<K, V> link = new Link<K, V>(node), parent = place(link);
        join(link, parent.after);
        join(parent, link);
        return rootFirst();
    }

    HashMap.Node<K, V> remove(HashMap.Node<K, V> node, boolean mayReorder) {
        Link<K, V> link = search(root, node.hash, node.key);
        if (link == null || link.value != node) for (link = first; link.value != node; ) link = link.after;
        join(link.before, link.after);
        if (first == null || mayReorder && (root.right == null || root.left == null || root.left.left == null)) {
            root = null;
            return first == null ? null : first.value;
        }
        detach(link);
        return mayReorder ? rootFirst() : first.value;
    }

    private Link<K, V> search(RedBlackTree.Entry<K, HashMap.Node<K, V>> e, int hash, Object key) {
        while (e != null) {
            if (e.value.hash == hash && Objects.equals(key, e.key)) return (Link<K, V>) e;
            int order = compare(hash, key, e.value);
            Link<K, V> found = order == 0 ? search(e.right, hash, key) : null;
            if (found != null) return found;
            e = e.child(order > 0);
        }
        return null;
    }

    /** Puts a link in the tree, and returns its parent from before any rotation. */
    private Link<K, V> place(Link<K, V> link) {
        RedBlackTree.Entry<K, HashMap.Node<K, V>> parent = null;
        int order = 0;
        for (RedBlackTree.Entry<K, HashMap.Node<K, V>> e = root; e != null; e = e.child(order > 0)) {
            parent = e;
            order = compare(link.value.hash, link.key, e.value);
            if (order == 0 && link.key != null && e.key != null) order = link.key.getClass().getName().compareTo(e.key.getClass().getName());
            if (order == 0) order = Integer.compare(System.identityHashCode(link.key), System.identityHashCode(e.key));
        }
        attach(parent, order > 0, link);
        return (Link<K, V>) parent;
    }

    private int compare(int hash, Object key, HashMap.Node<K, V> node) {
        if (hash != node.hash) return hash < node.hash ? -1 : 1;
        boolean comparable = key instanceof Comparable && node.key != null && key.getClass() == node.key.getClass();
        try {
            return comparable ? ((Comparable<Object>) key).compareTo(node.key) : 0;
        } catch (ClassCastException comparableToAnotherClass) {
            return 0;
        }
    }

    private HashMap.Node<K, V> rootFirst() {
        Link<K, V> top = (Link<K, V>) root;
        if (top != first) {
            join(top.before, top.after);
            join(top, first);
            join(null, top);
        }
        return top.value;
    }

    private void join(Link<K, V> before, Link<K, V> after) {
        if (after != null) after.before = before;
        if (before == null) {
            first = after;
        } else {
            before.after = after;
            before.value.next = after == null ? null : after.value;
        }
    }
}
