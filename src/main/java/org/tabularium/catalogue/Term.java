package org.tabularium.catalogue;

import java.util.List;

/** An entry in a {@link Tree}: a place or a game type. */
public interface Term {
  String slug();

  String name();

  List<String> parents();

  List<String> aliases();
}
