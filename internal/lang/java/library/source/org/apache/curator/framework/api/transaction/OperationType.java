package org.apache.curator.framework.api.transaction;

public enum OperationType { CREATE, DELETE, SET_DATA, CHECK }
