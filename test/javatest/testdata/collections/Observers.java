import java.util.*;

public class Observers {
    static class Config extends Observable {
        void set(String value) {
            setChanged();
            notifyObservers(value);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        Config config = new Config();
        Observer first = (source, value) -> print("first", value);
        config.addObserver(first);
        config.addObserver(first);
        config.addObserver((source, value) -> print("second", value));
        config.set("a");
        config.notifyObservers("unchanged");
        config.deleteObserver(first);
        config.set("b");
        print(config.countObservers(), config.hasChanged());
    }
}
