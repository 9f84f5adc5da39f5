package playground.internal;

import java.util.UUID;

/** The random ids in the names of the nodes of Curator's recipes. While nothing looks at them, a search makes them all alike. */
public final class Protection {
    private Protection() {}

    /** Implemented by the builder of a create. */
    public interface Markable { void markWith(String id); }

    private static native String commonId();

    /** Tells a search if a text with such an id is about to decide something, or to reach the program. */
    public static native String shown(String text);

    public static <B> B ofRecipe(B create) {
        String id = commonId();
        ((Markable) create).markWith(id != null ? id : UUID.randomUUID().toString());
        return create;
    }
}
