package org.apache.commons.lang;

public class RandomStringUtils extends org.apache.commons.lang3.RandomStringUtils {}
