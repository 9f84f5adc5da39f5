package org.apache.curator.framework.api;

public interface ACLableExistBuilderMain extends ExistsBuilderMain, ACLable<ExistsBuilderMain> {}
