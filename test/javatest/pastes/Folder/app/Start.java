package app;

public class Start {
    public static void main(String[] args) throws IOException {
        System.out.println(Settings.load().getProperty("greeting"));
    }
}
