package org.apache.zookeeper.common;

import java.util.HashMap;

public class ZKConfig {
    public static final String JUTE_MAXBUFFER = "jute.maxbuffer";
    public static final String KINIT_COMMAND = "zookeeper.kinit";
    public static final String JGSS_NATIVE = "sun.security.jgss.native";

    private final HashMap<String, String> properties = new HashMap<>();

    public ZKConfig() { handleBackwardCompatibility(); }

    protected void handleBackwardCompatibility() {
        for (String key : new String[] {JUTE_MAXBUFFER, KINIT_COMMAND, JGSS_NATIVE}) setProperty(key, System.getProperty(key));
    }

    public String getProperty(String key) { return properties.get(key); }

    public String getProperty(String key, String defaultValue) {
        String value = getProperty(key);
        return value == null ? defaultValue : value;
    }

    public void setProperty(String key, String value) {
        if (key == null) throw new IllegalArgumentException("property key is null.");
        properties.put(key, value);
    }

    public String getJaasConfKey() { return System.getProperty("java.security.auth.login.config"); }
    public boolean getBoolean(String key) { return getBoolean(key, false); }

    public boolean getBoolean(String key, boolean defaultValue) {
        String value = getProperty(key);
        return value == null ? defaultValue : Boolean.parseBoolean(value.trim());
    }

    public int getInt(String key, int defaultValue) {
        String value = getProperty(key);
        return value == null ? defaultValue : Integer.decode(value.trim());
    }
}
