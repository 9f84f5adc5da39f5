package org.apache.curator.framework.api;

import org.apache.curator.utils.InternalACLProvider;

public interface ACLProvider extends InternalACLProvider {}
