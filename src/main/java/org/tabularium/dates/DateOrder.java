package org.tabularium.dates;

/** Which comes first in a date such as 03/04/1967. */
public enum DateOrder {
  UNKNOWN,
  DMY,
  MDY
}
