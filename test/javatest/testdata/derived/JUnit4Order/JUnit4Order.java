import java.io.IOException;
import org.junit.*;

public class JUnit4Order extends Fixture {
    static class Boom extends IOException {}

    private static final int LIMIT = 20 * 1000;
    private int calls;

    @BeforeClass public static void once() { System.out.println("once"); }
    @Before public void alpha() { System.out.println("alpha " + calls++); }
    @Before public void beta() { System.out.println("beta " + calls++); }
    @After public void gamma() { System.out.println("gamma"); }
    @After public void delta() { System.out.println("delta"); }

    @Test public void create() { System.out.println("create"); }
    @Test public void delete() { System.out.println("delete"); }
    @Test public void getChildren() { System.out.println("getChildren"); }
    @Test @Ignore("not yet") public void ignored() { throw new Error(); }
    @Test(expected = Boom.class) public void expects() throws IOException { throw new Boom(); }
    @Test(timeout = LIMIT) public void limited() { System.out.println(Thread.currentThread().getName()); }
}
