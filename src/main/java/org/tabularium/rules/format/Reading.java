package org.tabularium.rules.format;

import java.util.Map;

/** A named set of options. Those that it leaves out keep their defaults. */
public record Reading(String id, String name, Map<String, String> options) {}
