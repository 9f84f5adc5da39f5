package org.I0Itec.zkclient.serialize;

public class BytesPushThroughSerializer implements ZkSerializer {
    public byte[] serialize(Object value) { return (byte[]) value; }
    public Object deserialize(byte[] bytes) { return bytes; }
}
