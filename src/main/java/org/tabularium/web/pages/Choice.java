package org.tabularium.web.pages;

/** A link with its text, and whether it stands for what is shown. */
public record Choice(String label, String link, boolean chosen) {}
