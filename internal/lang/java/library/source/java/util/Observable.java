package java.util;

@Deprecated
public class Observable {
    private final List<Observer> observers = new ArrayList<Observer>();
    private boolean changed;

    public Observable() {}

    public synchronized void addObserver(Observer o) {
        if (!observers.contains(Objects.requireNonNull(o))) observers.add(o);
    }

    public synchronized void deleteObserver(Observer o) { observers.remove(o); }
    public synchronized void deleteObservers() { observers.clear(); }
    public synchronized int countObservers() { return observers.size(); }
    public synchronized boolean hasChanged() { return changed; }
    protected synchronized void setChanged() { changed = true; }
    protected synchronized void clearChanged() { changed = false; }
    public void notifyObservers() { notifyObservers(null); }

    public void notifyObservers(Object argument) {
        Object[] all;
        synchronized (this) {
            if (!changed) return;
            all = observers.toArray();
            clearChanged();
        }
        for (int i = all.length - 1; i >= 0; i--) ((Observer) all[i]).update(this, argument);
    }
}
