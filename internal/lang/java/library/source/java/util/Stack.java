package java.util;

public class Stack<E> extends Vector<E> {
    public Stack() {}

    public boolean empty() { return size() == 0; }

    public E push(E e) {
        addElement(e);
        return e;
    }

    public synchronized E peek() {
        if (elementCount == 0) throw new EmptyStackException();
        return (E) elementData[elementCount - 1];
    }

    public synchronized E pop() {
        E top = peek();
        removeElementAt(elementCount - 1);
        return top;
    }

    public synchronized int search(Object o) {
        int index = lastIndexOf(o);
        return index < 0 ? -1 : elementCount - index;
    }
}
