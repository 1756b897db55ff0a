package org.tabularium.web.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.FieldInfo;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;

/**
 * Says in the API's description which fields may be null. SmallRye does not read JSpecify's
 * annotations.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public record NullableFields(IndexView index) implements OASFilter {
  @Override
  public void filterOpenAPI(OpenAPI api) {
    api.getComponents()
        .getSchemas()
        .forEach(
            (name, schema) -> {
              Map<String, Schema> properties = requireNonNullElse(schema.getProperties(), Map.of());
              // Classes that share a simple name are numbered, and told apart here by their fields.
              index.getKnownClasses().stream()
                  .filter(type -> type.name().toString().startsWith("org.tabularium."))
                  .filter(type -> name.replaceFirst("\\d+$", "").equals(type.simpleName()))
                  .map(
                      type ->
                          fieldsOf(type)
                              .filter(field -> properties.containsKey(field.name()))
                              .toList())
                  .max(Comparator.comparingInt(List::size))
                  .stream()
                  .flatMap(List::stream)
                  .filter(field -> field.type().hasAnnotation(DotName.createSimple(Nullable.class)))
                  .map(FieldInfo::name)
                  .distinct()
                  .forEach(
                      field ->
                          schema.addProperty(field, orNull(requireNonNull(properties.get(field)))));
            });
  }

  private Stream<FieldInfo> fieldsOf(ClassInfo type) {
    return Stream.iterate(
            type,
            Objects::nonNull,
            each -> each.superName() == null ? null : index.getClassByName(each.superName()))
        .flatMap(each -> each.fields().stream())
        .flatMap(
            field ->
                field.hasAnnotation(JsonUnwrapped.class)
                    ? fieldsOf(index.getClassByName(field.type().name()))
                    : Stream.of(field));
  }

  private static Schema orNull(Schema schema) {
    return schema.getType() != null
        ? schema.addType(Schema.SchemaType.NULL)
        : OASFactory.createSchema()
            .addAnyOf(schema)
            .addAnyOf(OASFactory.createSchema().addType(Schema.SchemaType.NULL));
  }
}
