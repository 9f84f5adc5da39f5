import org.junit.jupiter.api.*;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class JUnit5Shared {
    int calls;

    @BeforeAll void once() { calls = 10; }
    @AfterAll void last() { System.out.println(calls); }

    @Test void unordered() { System.out.println("unordered " + calls++); }
    @Test @Order(2) void a() { throw new AssertionError(); }
    @Test @Order(-1) void b() { System.out.println("b " + calls++); }
    @Test @Order(3) @Timeout(20) void c() { System.out.println("c " + calls++); }
}
