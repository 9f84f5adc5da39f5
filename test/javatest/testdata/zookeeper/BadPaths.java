import org.apache.zookeeper.common.PathUtils;

public class BadPaths {
    public static void main(String[] args) {
        String[] paths = {
            null, "", "a", "/", "/a/", "//a", "/a//b", "/.", "/a/..", "/a/./b", "/a/../b", "/.a", "/...", "/a.", "/a b", "/节点", "/a\0",
            "/\t", "/a\u007f", "/é\u009f", "/\uf8ff", "/\uf900", "/\ufff0", "/a\ud83d\ude00",
        };
        for (String path : paths) {
            for (boolean sequential : new boolean[] {false, true}) {
                try {
                    PathUtils.validatePath(path, sequential);
                    System.out.println("valid");
                } catch (IllegalArgumentException e) {
                    System.out.println(e.getMessage().replaceAll("[\\x00-\\x1f\\x7f-\\x9f]", "?"));
                }
            }
        }
        System.out.println(PathUtils.getTopNamespace("/a/b") + " " + PathUtils.getTopNamespace("/"));
    }
}
