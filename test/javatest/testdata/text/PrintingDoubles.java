import java.util.*;

public class PrintingDoubles {
    public static void main(String[] args) throws Exception {
        show(1.0, 100.0, 1e7, 9999999.0, 0.001, 1e-4, 0.1 + 0.2, 1.0 / 3, 2e23, 1e23, 2e-3, 5e-324, 1.1f, 1e10f, 0.1f + 0.2f,
            (double) 0.1f, (float) Integer.MAX_VALUE);
        Random random = new Random(17);
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 500;
        for (int i = 0; i < count; i++) {
            double near = random.nextDouble() * Math.pow(10, random.nextInt(60) - 30),
                round = Double.parseDouble(random.nextInt(1000) + "e" + (random.nextInt(70) - 35));
            show(Double.longBitsToDouble(random.nextLong()), Float.intBitsToFloat(random.nextInt()), near, (float) near, round,
                (float) round, (double) random.nextLong());
        }
        for (int power = -1074; power < 1024; power += power < -150 || power > 128 ? 7 : 1) {
            show(Math.scalb(1.0, power), Math.scalb(1f, power), Math.scalb(3.0, power));
        }
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
