package dev.treenode.jackson;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import dev.treenode.format.Registry;
import org.jspecify.annotations.Nullable;

/** Stops Jackson from naming a node's type a second time, if a family has its annotations. */
final class OwnTypeNames extends NopAnnotationIntrospector {
  private static final long serialVersionUID = 1;

  private final Registry registry;

  OwnTypeNames(Registry registry) {
    this.registry = registry;
  }

  @Override
  public @Nullable TypeResolverBuilder<?> findTypeResolver(
      MapperConfig<?> config, AnnotatedClass annotated, JavaType type) {
    return registry.covers(annotated.getRawType())
        ? StdTypeResolverBuilder.noTypeInfoBuilder()
        : null;
  }
}
