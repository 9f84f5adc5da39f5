import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class JUnit4Failure {
    static int runs;

    @Before public void setUp() { if (runs++ == 0) throw new IllegalStateException(); }
    @After public void tearDown() { System.out.println("after " + runs); }

    @Test public void first() { System.out.println("never"); }
    @Test(expected = IllegalStateException.class) public void second() { System.out.println("throws nothing"); }
    @Test public void third() { System.out.println("still runs"); }
}
