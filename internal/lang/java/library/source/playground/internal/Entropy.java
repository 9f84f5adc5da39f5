package playground.internal;

/** Stands in for chance: the same run draws the same numbers, but each process, and each life of it, its own. */
public final class Entropy {
    private static long state = Machine.seed();

    private Entropy() {}

    /** One step of SplitMix64. */
    public static long next() {
        long mixed = state += 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ mixed >>> 30) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
        return mixed ^ mixed >>> 31;
    }
}
