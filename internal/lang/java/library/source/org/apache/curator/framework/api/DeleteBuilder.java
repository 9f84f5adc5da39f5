package org.apache.curator.framework.api;

public interface DeleteBuilder extends DeleteBuilderMain {
    DeleteBuilderMain quietly();
    DeleteBuilderMain idempotent();
}
