package org.tabularium.rules;

import org.jspecify.annotations.Nullable;

/** Like pieces on one point. {@code kind} is null for a side's ordinary ones. */
public record Pile(int point, int side, int height, @Nullable String kind) {}
