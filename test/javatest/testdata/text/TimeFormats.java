import java.time.*;
import java.time.format.*;
import java.util.concurrent.*;

public class TimeFormats {
    public static void main(String[] args) throws Exception {
        LocalDateTime time = LocalDateTime.of(2024, 3, 5, 14, 7, 9, 45000000);
        for (String pattern : new String[] {"yyyy-MM-dd HH:mm:ss.SSS", "d/M/yy h:mm a", "EEEE, MMM dd yyyy HH", "yyyyMMddHHmmssSSS",
            "yyyy年M月d日 H时[ XXX]"}) {
            DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern);
            show(time.format(formatter), LocalDateTime.parse(time.format(formatter), formatter),
                formatter.withZone(ZoneOffset.ofHours(8)).format(Instant.EPOCH));
        }
        show(time.format(DateTimeFormatter.ISO_DATE_TIME), time.format(DateTimeFormatter.BASIC_ISO_DATE),
            DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.NOON), String.format("%tF %<tR", time));
        show(LocalDateTime.parse("2024-01-02T03:04"), OffsetDateTime.parse("2024-01-02T03:04:05+08:00").toInstant(),
            LocalDate.parse("2023/02/31", DateTimeFormatter.ofPattern("yyyy/MM/dd")));
        for (String bad : new String[] {"2024-1-2", "2024-02-30", "2024-13-01", "2024-01-02T", "today"}) {
            attempt(() -> LocalDate.parse(bad));
        }
        attempt(() -> LocalDateTime.parse("2024-01-02", DateTimeFormatter.ofPattern("yyyy-MM-dd")));
        attempt(() -> DateTimeFormatter.ofPattern("yyyy").format(Instant.EPOCH));
        attempt(() -> time.toLocalDate().format(DateTimeFormatter.ofPattern("HH")));
        attempt(() -> DateTimeFormatter.ofPattern("yyyy-MM-ddTHH"));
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
