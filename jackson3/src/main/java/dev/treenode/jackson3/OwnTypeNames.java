package dev.treenode.jackson3;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.treenode.format.Registry;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;

/** Stops Jackson from naming a node's type a second time, if a family has its annotations. */
final class OwnTypeNames extends NopAnnotationIntrospector {
  private static final long serialVersionUID = 1;

  @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
  private interface Untyped {}

  private final Registry registry;

  OwnTypeNames(Registry registry) {
    this.registry = registry;
  }

  @Override
  public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
      MapperConfig<?> config, Annotated annotated) {
    return annotated instanceof AnnotatedClass && registry.covers(annotated.getRawType())
        ? JsonTypeInfo.Value.from(Untyped.class.getAnnotation(JsonTypeInfo.class))
        : null;
  }
}
