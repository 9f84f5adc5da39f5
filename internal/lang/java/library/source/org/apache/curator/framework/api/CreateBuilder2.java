package org.apache.curator.framework.api;

public interface CreateBuilder2 extends CreateBuilderMain {
    CreateBuilderMain withTtl(long ttl);
}
