package org.apache.curator.framework.imps;

public enum CuratorFrameworkState { LATENT, STARTED, STOPPED }
