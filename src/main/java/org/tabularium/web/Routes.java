package org.tabularium.web;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The methods that an address takes, which Quarkus leaves out of a 405. */
final class Routes {
  private static final Pattern VARIABLE = Pattern.compile("\\{\\w+(?::((?:[^{}]|\\{[^{}]*})+))?}");

  private Routes() {}

  static String allowedAt(String path) {
    Set<String> allowed = new TreeSet<>(Set.of(HttpMethod.OPTIONS));
    for (Bean<?> bean :
        CDI.current().getBeanManager().getBeans(Object.class, Any.Literal.INSTANCE)) {
      Path base = bean.getBeanClass().getAnnotation(Path.class);
      for (Method method : base == null ? new Method[0] : bean.getBeanClass().getMethods()) {
        Path own = method.getAnnotation(Path.class);
        String template =
            ("/" + requireNonNull(base).value() + "/" + (own == null ? "" : own.value()) + "/")
                .replaceAll("/+", "/");
        if ((path.replaceFirst("/$", "") + "/")
            .matches(
                VARIABLE
                    .matcher(template)
                    .replaceAll(found -> found.group(1) == null ? "[^/]+" : "(?:$1)"))) {
          Stream.of(method.getAnnotations())
              .flatMap(
                  verb -> Stream.ofNullable(verb.annotationType().getAnnotation(HttpMethod.class)))
              .forEach(verb -> allowed.add(verb.value()));
        }
      }
    }
    if (allowed.contains(HttpMethod.GET)) {
      allowed.add(HttpMethod.HEAD);
    }
    return String.join(", ", allowed);
  }
}
