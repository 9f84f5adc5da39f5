public class ArrayTypes {
    public static void main(String[] args) {
        int[][] ragged = new int[3][], grid = {{1, 2}, {3,}, {}};
        long cube[][][] = new long[2][3][4];
        cube[1][2][3] = Long.MIN_VALUE;
        System.out.println(ragged[0] + " " + grid[1][0] + cube[1][2][3] + cube[0][2][3] + new String[2][0][5].length);
        boolean[] flags = new boolean[9];
        byte[] bytes = {-128, 127, 0, 1, 2, 3, 4, 5, (byte) 200};
        char[] chars = {'a', '\uffff', 0, 65, '中'};
        short[] shorts = {-1};
        float[] floats = new float[1];
        flags[8] = true;
        bytes[1]++;
        chars[1]++;
        shorts[0] >>>= 4;
        floats[0] += 0.1;
        System.out.println(flags[7] + " " + flags[8] + bytes[0] + bytes[1] + bytes[2] + bytes[8] + (int) chars[1] + chars[3] + chars[4] + shorts[0] + floats[0]);
        int[][] shallow = grid.clone();
        shallow[0][0] = 9;
        shallow[1] = null;
        byte[] copy = bytes.clone();
        System.arraycopy(copy, 0, copy, 1, 8);
        System.arraycopy(chars, 3, chars, 2, 2);
        System.out.println(grid[0][0] + " " + grid[1][0] + copy[8] + bytes[8] + chars[2] + chars[3] + copy.equals(bytes));
        for (Object o : new Object[] {grid, flags, bytes, chars, shorts, floats, cube[0][0], new double[0], args, new Runnable[0][]}) {
            System.out.println(o.getClass().getName() + " " + o.getClass().getSimpleName() + " " + (o instanceof Object[]) + (o instanceof Cloneable)
                    + (o instanceof java.io.Serializable[]) + (o instanceof CharSequence[]) + (o instanceof Object[][]));
        }
        int[] walked = {1, 2, 3};
        for (int n : walked) {
            walked[walked.length - 1] = 7;
            walked = new int[] {0};
            System.out.print(n);
        }
        System.out.println();
    }
}
