package org.tabularium.web.pages.cite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.tabularium.text.NotFound;

/**
 * An id is the address of a citation. Zotero puts it into a query unencoded, where an ampersand
 * would end it, so a query of its own is given in Base64 after a tilde. js/links.js does the same.
 */
final class UnApiIds {
  private UnApiIds() {}

  static String of(String address) {
    String[] parts = address.split("\\?", 2);
    return address.matches("[^&%+]*")
        ? address
        : parts[0]
            + "~"
            + Base64.getUrlEncoder().withoutPadding().encodeToString(parts[1].getBytes(UTF_8));
  }

  static String address(String id) {
    String[] parts = id.split("~", 2);
    boolean encoded =
        parts.length == 2 && parts[1].matches("[\\w-]*") && parts[1].length() % 4 != 1;
    String address =
        encoded ? parts[0] + "?" + new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8) : id;
    if (!address.matches("/api/v1/\\w+/[\\w.-]+/citation(?:\\?[\\w=&%,:.*+/()-]*)?")) {
      throw new NotFound("citation", id);
    }
    return address;
  }
}
