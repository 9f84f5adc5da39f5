List<String> steps = new ArrayList<>();

@Before
public void prepare() { steps.add("before"); }

@Test
public void fails() {
    System.out.println(steps);
    Assert.assertEquals(2, steps.size());
}
