import org.junit.*;

public abstract class Fixture {
    @BeforeClass public static void startServer() { System.out.println("start server"); }
    @AfterClass public static void stopServer() { System.out.println("stop server"); }
    @Before public void connect() { System.out.println("connect"); }
    @After public void disconnect() { System.out.println("disconnect"); }
}
