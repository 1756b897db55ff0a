package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What a form did, for the page that it leads to. A cookie carries it there.
 *
 * @param operation one to link to, or 0
 */
public record News(String text, int operation) {
  static final String COOKIE = "tabularium-news";
  private static final int SECONDS_KEPT = 60;
  private static final int LONGEST = 600;

  public static Optional<News> in(String cookie) {
    Matcher parts = Pattern.compile("(\\d{1,9})\\.([\\w-]+)").matcher(cookie);
    return parts.matches() && parts.group(2).length() % 4 != 1
        ? Optional.of(
            new News(
                new String(Base64.getUrlDecoder().decode(parts.group(2)), UTF_8),
                Integer.parseInt(parts.group(1))))
        : Optional.empty();
  }

  public Response leadingTo(String address) {
    String value =
        operation
            + "."
            + Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(StringUtils.abbreviate(text, LONGEST).getBytes(UTF_8));
    return Errors.seeOther(address)
        .cookie(
            new NewCookie.Builder(COOKIE)
                .value(value)
                .path("/")
                .maxAge(SECONDS_KEPT)
                .httpOnly(true)
                .sameSite(NewCookie.SameSite.LAX)
                .build())
        .build();
  }
}
