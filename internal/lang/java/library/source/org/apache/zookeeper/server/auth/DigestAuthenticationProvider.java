package org.apache.zookeeper.server.auth;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

public class DigestAuthenticationProvider {
    public static String generateDigest(String idPassword) throws NoSuchAlgorithmException {
        int colon = idPassword.indexOf(':');
        return (colon < 0 ? idPassword : idPassword.substring(0, colon)) + ":" + Base64.getEncoder().encodeToString(digest(idPassword));
    }

    public static byte[] digest(String idPassword) throws NoSuchAlgorithmException {
        return MessageDigest.getInstance("SHA1").digest(idPassword.getBytes(StandardCharsets.UTF_8));
    }

    public static void main(String[] args) throws NoSuchAlgorithmException {
        for (String idPassword : args) System.out.println(idPassword + "->" + generateDigest(idPassword));
    }

    public String getScheme() { return "digest"; }
}
