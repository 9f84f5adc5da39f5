package org.I0Itec.zkclient.serialize;

import org.I0Itec.zkclient.exception.ZkMarshallingError;

public interface ZkSerializer {
    byte[] serialize(Object value) throws ZkMarshallingError;
    Object deserialize(byte[] bytes) throws ZkMarshallingError;
}
