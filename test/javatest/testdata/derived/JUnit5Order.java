import org.junit.jupiter.api.*;

abstract class Fixture {
    @BeforeEach void connect() { System.out.println("connect"); }
    @AfterEach void disconnect() { System.out.println("disconnect"); }
}

class JUnit5Order extends Fixture {
    int calls;

    @BeforeAll static void once() { System.out.println("once"); }
    @AfterAll static void last() { System.out.println("last"); }
    @BeforeEach void alpha() { System.out.println("alpha " + calls++); }
    @BeforeEach void beta() { System.out.println("beta " + calls++); }
    @AfterEach void gamma() { System.out.println("gamma"); }
    @AfterEach void delta() { System.out.println("delta"); }

    @Test void create() { System.out.println("create"); }
    @Test @DisplayName("删除") void delete() { System.out.println("delete"); }
    @RepeatedTest(2) void getChildren() { System.out.println("getChildren"); }
    @Test @Disabled void disabled() { throw new Error(); }
}
