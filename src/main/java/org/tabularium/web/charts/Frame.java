package org.tabularium.web.charts;

import org.tabularium.text.Words;

/** A size that charts are drawn at. A page has both, and its style shows the one that fits. */
public enum Frame {
  WIDE(760, 420),
  NARROW(340, 320);

  public final int width;
  public final int height;

  Frame(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public String key() {
    return Words.key(this);
  }

  /** As exact as a screen can show. */
  static double rounded(double pixels) {
    return Math.round(pixels * 10) / 10.0;
  }
}
