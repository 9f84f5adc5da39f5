@Data
@AllArgsConstructor
public class Server { String host; int port; }

@Slf4j
public class Annotated {
    public static void main(String[] args) {
        log.info("starts");
        System.out.println(new Server("zk1", 2181));
    }
}
