package org.tabularium.catalogue.reference;

import org.jspecify.annotations.Nullable;

/**
 * The parts that a citation was found to have. Without a kind, only its names and year are sure.
 */
public final class Reference {
  public @Nullable String kind;
  public @Nullable String author;
  public @Nullable String editor;
  public @Nullable String translator;
  public @Nullable Integer year;
  public @Nullable Integer lastYear;
  public @Nullable String title;
  public @Nullable String container;
  public @Nullable String series;
  public @Nullable String edition;
  public @Nullable String genre;
  public @Nullable String volume;
  public @Nullable String pages;
  public @Nullable String city;
  public @Nullable String publisher;
  public @Nullable String collection;
  public @Nullable String url;
}
