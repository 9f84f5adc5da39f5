package junit.framework;

public abstract class TestCase extends Assert {
    private String name;

    public TestCase() {}
    public TestCase(String name) { this.name = name; }

    protected void setUp() throws Exception {}
    protected void tearDown() throws Exception {}
    public String getName() { return name; }
    public void setName(String name) { this.name = name; }
    public String toString() { return getName() + "(" + getClass().getName() + ")"; }
}
