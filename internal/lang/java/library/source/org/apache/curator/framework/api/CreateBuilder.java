package org.apache.curator.framework.api;

public interface CreateBuilder extends CreateBuilderMain {
    CreateBuilderMain withTtl(long ttl);
    CreateBuilder2 orSetData();
    CreateBuilder2 orSetData(int version);
    CreateBuilder2 idempotent();
}
