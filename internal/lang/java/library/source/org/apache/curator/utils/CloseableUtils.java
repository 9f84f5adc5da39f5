package org.apache.curator.utils;

import java.io.Closeable;
import java.io.IOException;
import org.slf4j.LoggerFactory;

public class CloseableUtils {
    public static void closeQuietly(Closeable closeable) {
        try {
            if (closeable != null) closeable.close();
        } catch (IOException e) {
            LoggerFactory.getLogger(CloseableUtils.class).warn("IOException thrown while closing Closeable.", e);
        }
    }
}
