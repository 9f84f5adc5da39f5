package org.apache.log4j;

public interface Appender {
    String getName();
    void setName(String name);
    Layout getLayout();
    void setLayout(Layout layout);
}
