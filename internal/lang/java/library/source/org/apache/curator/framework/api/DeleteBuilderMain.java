package org.apache.curator.framework.api;

public interface DeleteBuilderMain extends ChildrenDeletable {
    ChildrenDeletable guaranteed();
}
