import java.util.List;
import java.util.Map;
import org.springframework.util.Assert;
import org.springframework.util.CollectionUtils;
import org.springframework.util.StringUtils;

public class SpringHelpers {
    public static void main(String[] args) {
        for (String text : new String[] {null, "", " \t", "\u3000", "锁"}) {
            System.out.println(StringUtils.isEmpty(text) + " " + StringUtils.hasLength(text) + " " + StringUtils.hasText(text));
            attempt(() -> Assert.notNull(text, "null"));
            attempt(() -> Assert.isNull(text, "not null"));
            attempt(() -> Assert.hasLength(text, "empty"));
            attempt(() -> Assert.hasText(text, "blank"));
            attempt(() -> Assert.state(text != null, "unset"));
        }
        System.out.println(CollectionUtils.isEmpty((List<?>) null) + " " + CollectionUtils.isEmpty(List.of(1)) + " " + CollectionUtils.isEmpty(Map.of()));
    }

    static void attempt(Runnable assertion) {
        try {
            assertion.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
