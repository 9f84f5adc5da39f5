package java.util;

import playground.internal.HashTree;

/**
 * An index of a HashMap's crowded bin. The bin stays a chain, but the tree decides its order: the root comes first,
 * and a new node follows its parent. The methods that change the chain return its first node.
 */
final class TreeBin<K, V> extends HashTree<K, HashMap.Node<K, V>> {
    private static final class Link<K, V> extends HashTree.Leaf<K, HashMap.Node<K, V>> {
        Link<K, V> before, after;

        Link(HashMap.Node<K, V> node) { super(node.hash, node.key, node); }
    }

    private Link<K, V> first;

    boolean isFelled() { return root == null; }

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
        Link<K, V> link = new Link<K, V>(node), parent = (Link<K, V>) place(link);
        join(link, parent.after);
        join(parent, link);
        return rootFirst();
    }

    HashMap.Node<K, V> remove(HashMap.Node<K, V> node, boolean mayReorder) {
        Link<K, V> link = (Link<K, V>) leafOf(node.hash, node.key, node);
        join(link.before, link.after);
        if (first == null || mayReorder && isSmall()) {
            root = null;
            return first == null ? null : first.value;
        }
        detach(link);
        return mayReorder ? rootFirst() : first.value;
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
