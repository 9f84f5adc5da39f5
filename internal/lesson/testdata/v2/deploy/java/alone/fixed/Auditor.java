public class Auditor {
    // This variant has no auditor.
}
