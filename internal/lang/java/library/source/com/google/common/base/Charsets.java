package com.google.common.base;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

public final class Charsets {
    public static final Charset US_ASCII = StandardCharsets.US_ASCII, ISO_8859_1 = StandardCharsets.ISO_8859_1;
    public static final Charset UTF_8 = StandardCharsets.UTF_8, UTF_16 = StandardCharsets.UTF_16;
    public static final Charset UTF_16BE = StandardCharsets.UTF_16BE, UTF_16LE = StandardCharsets.UTF_16LE;

    private Charsets() {}
}
