public class StringIdentity {
    public static void main(String[] args) throws Exception {
        String a = "node", b = new String("node"), c = "no" + "de", half = "no";
        show(a == b, a == c, a == b.intern(), a == half + "de", a.equals(b), a.equals(new StringBuilder(a)));
        show(a.substring(0) == a, a.trim() == a, a.toLowerCase() == a, a.replace('x', 'y') == a, a.concat("") == a, a.toString() == a,
            a.substring(4) == "");
        show(String.valueOf(true) == "true", a.replaceAll("x", "y") == a, a.split(",")[0] == a);
        show(Integer.valueOf(127) == Integer.valueOf(127), Integer.valueOf(128) == Integer.valueOf(128),
            Integer.valueOf("-128") == Integer.valueOf(-128));
        show(Long.valueOf(5) == Long.valueOf(5), Character.valueOf('a') == Character.valueOf('a'),
            Character.valueOf('é') == Character.valueOf('é'));
        show(Boolean.valueOf("TRUE") == Boolean.TRUE, Double.valueOf(1) == Double.valueOf(1), new Integer(1) == new Integer(1),
            Long.valueOf(1).equals(1));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
