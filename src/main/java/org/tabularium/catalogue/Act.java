package org.tabularium.catalogue;

/** Who makes a change, and why. */
public record Act(String author, String reason) {}
