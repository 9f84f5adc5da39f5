package org.apache.curator.framework;

import java.util.Arrays;

public class AuthInfo {
    private final String scheme;
    private final byte[] auth;

    public AuthInfo(String scheme, byte[] auth) {
        this.scheme = scheme;
        this.auth = auth;
    }

    public String getScheme() { return scheme; }
    public byte[] getAuth() { return auth; }

    @Override public String toString() { return "AuthInfo{scheme='" + scheme + "', auth=" + Arrays.toString(auth) + "}"; }
}
