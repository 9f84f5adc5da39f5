import java.util.*;

public class Calendars {
    public static void main(String[] args) throws Exception {
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        Calendar calendar = new GregorianCalendar(2023, Calendar.DECEMBER, 31, 23, 30);
        for (int step = 0; step < 6; step++) {
            for (int field = Calendar.ERA; field <= Calendar.DST_OFFSET; field++) System.out.print(calendar.get(field) + " ");
            show(calendar.getTime(), calendar.getActualMaximum(Calendar.DAY_OF_MONTH));
            calendar.add(step % 2 == 0 ? Calendar.MONTH : Calendar.HOUR, 2);
        }
        Calendar copy = (Calendar) calendar.clone();
        copy.set(Calendar.DAY_OF_MONTH, 31);
        copy.set(Calendar.MONTH, Calendar.JUNE);
        copy.set(Calendar.HOUR_OF_DAY, 0);
        show(copy.getTime(), copy.before(calendar));
        copy.set(Calendar.DAY_OF_WEEK, Calendar.SUNDAY);
        show(copy.getTimeInMillis(), Calendar.getInstance().get(Calendar.YEAR) >= 2024);
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
