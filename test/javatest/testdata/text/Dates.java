import java.text.*;
import java.util.*;
import java.util.concurrent.*;

public class Dates {
    public static void main(String[] args) throws Exception {
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        Date date = new Date(1709210096789L);
        show(date, new Date(0), date.getTime(), date.after(new Date(0)), date.hashCode(), date.toInstant(), date.getYear(), date.getDay(),
            new Date(124, 0, 32));
        for (String pattern : new String[] {"yyyy-MM-dd HH:mm:ss.SSS", "yy/M/d h:m:s a", "EEE, d MMM yyyy Z", "EEEE MMMM D u z XXX",
            "yyyy年MM月dd日 'at' k 'o''clock'", "YYYYMMddHHmmssS"}) {
            SimpleDateFormat format = new SimpleDateFormat(pattern);
            String utc = format.format(date);
            format.setTimeZone(TimeZone.getTimeZone("Asia/Shanghai"));
            show(utc, format.format(date), new SimpleDateFormat(pattern, Locale.CHINA).format(0L));
        }
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm");
        show(format.parse("2023-2-30 25:01 and more"), new SimpleDateFormat("yyyyMMddHHmmss").parse("20240229123456").getTime(),
            new SimpleDateFormat("d MMM yy hh a Z").parse("3 march 21 12 AM +0800"));
        attempt(() -> format.parse("2023/02/03"));
        format.setLenient(false);
        attempt(() -> format.parse("2023-02-30 10:00"));
        attempt(() -> new SimpleDateFormat("yyyy-qq"));
        System.out.printf("%tF %<tT.%<tL %<tD %<tr %<tB %<ta %<tj %<ts %<tc%n", date);
        show(DateFormat.getDateTimeInstance().format(date), DateFormat.getDateInstance(DateFormat.LONG).format(date),
            new SimpleDateFormat().format(date));
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+8"));
        show(date, TimeZone.getDefault().getID(), Math.abs(new Date().getTime() - System.currentTimeMillis()) < 5000);
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
