import java.util.*;
import java.util.concurrent.*;

public class OldCollections {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        Vector<String> vector = new Vector<>(2, 3);
        for (String s : "a b c d".split(" ")) vector.addElement(s);
        vector.insertElementAt("x", 1);
        vector.removeElementAt(0);
        vector.setElementAt("y", 2);
        print(vector, vector.capacity(), vector.firstElement(), vector.lastElement(), vector.indexOf("d", 1),
                vector.clone());
        vector.setSize(6);
        for (Enumeration<String> e = vector.elements(); e.hasMoreElements(); ) System.out.println(e.nextElement());
        show(() -> vector.elementAt(9));
        Stack<Integer> stack = new Stack<>();
        show(stack::pop);
        print(stack.push(1), stack.push(2), stack.push(3), stack.search(1), stack.search(7), stack.pop(), stack.peek(),
                stack.empty(), stack);
        Hashtable<String, Integer> table = new Hashtable<>();
        for (int i = 0; i < 20; i++) table.put("key" + i * i, i);
        print(table, table.contains(3), Collections.list(table.keys()), Collections.list(table.elements()),
                table.clone(), table.hashCode());
        show(() -> table.put("a", null));
        show(() -> table.put(null, 1));
    }
}
