package dev.treenode.processor.types;

import java.util.Comparator;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The name by which a type is found again, since a compiler may replace its elements between
 * rounds.
 */
public record SourceName(String module, String type) implements Comparable<SourceName> {
  public static SourceName of(TypeElement type, Elements elements) {
    var module = elements.getModuleOf(type);
    return new SourceName(
        module == null ? "" : module.getQualifiedName().toString(),
        type.getQualifiedName().toString());
  }

  public @Nullable TypeElement find(Elements elements) {
    return module.isEmpty()
        ? elements.getTypeElement(type)
        : elements.getTypeElement(elements.getModuleElement(module), type);
  }

  @Override
  public int compareTo(SourceName other) {
    return Comparator.comparing(SourceName::type)
        .thenComparing(SourceName::module)
        .compare(this, other);
  }
}
