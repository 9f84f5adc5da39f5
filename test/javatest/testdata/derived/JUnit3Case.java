import junit.framework.TestCase;

public class JUnit3Case extends TestCase {
    static int runs;

    public JUnit3Case(String name) { super(name); }

    protected void setUp() { if (runs++ == 1) throw new IllegalStateException(); }
    protected void tearDown() { System.out.println("after " + getName()); }

    public void testCreate() { System.out.println("create"); }
    public void testDelete() { System.out.println("delete"); }
    public void testGetChildren() { assertEquals(1, 1); }
    public void helper() { throw new Error(); }
}
