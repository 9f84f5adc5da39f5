public class Settings {
    public static Properties load() throws IOException {
        Properties settings = new Properties();
        settings.load(Settings.class.getClassLoader().getResourceAsStream("conf.properties"));
        return settings;
    }
}
