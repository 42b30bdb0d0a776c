package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The model of a record, an enum or a class: its components, and how to build it from them.
 *
 * @param builder null for an enum, an opaque class, and a type whose components have an error
 * @param isOpaque whether it is a leaf class that is never opened
 */
public record Product(
    ClassName type,
    Extent extent,
    @Nullable Builder builder,
    boolean isOpaque,
    List<Component> components) {
  /** Which instances of the type are its values. */
  public enum Extent {
    /** It can have no subclass with other components. */
    FINAL,
    /** An instance of a subclass is not one, as its own fields would be lost. */
    EXACT,
    /** It is abstract, so all are instances of subclasses. */
    SUBCLASSES
  }

  /**
   * One component.
   *
   * @param reader what follows the dot to get its value, such as {@code left()}
   * @param parameter how a copy method declares it, with the user's annotations
   * @param nameable whether generated code can spell out its declared type
   * @param erased its erasure
   * @param cast what to cast to, for the constructor: the declared type if that can be named
   * @param isMeta whether it is a {@code Meta}, or metadata of the user's
   */
  public record Component(
      String name,
      String reader,
      ParameterSpec parameter,
      boolean varargs,
      boolean nameable,
      TypeName erased,
      TypeName cast,
      boolean isMeta,
      Shape shape) {
    /** Returns its value in what an expression gives. */
    public CodeBlock read(Object owner) {
      return CodeBlock.of("$L.$L", owner, reader);
    }
  }

  /**
   * The constructor or factory.
   *
   * @param factory null for a constructor
   * @param wider what a factory returns, if that may be another type
   * @param mayBeStale whether its parameters could be reordered without a new run of the processor
   * @param isCanonical whether it is a record's canonical constructor
   */
  public record Builder(
      @Nullable CodeBlock factory,
      @Nullable TypeName wider,
      List<Argument> arguments,
      boolean mayBeStale,
      boolean isCanonical) {}

  /** A component as an argument; the cast, if any, keeps another overload from being chosen. */
  public record Argument(int component, @Nullable TypeName cast) {}

  public static Product opaque(ClassName type) {
    return new Product(type, Extent.FINAL, null, false, List.of());
  }

  public boolean constructible() {
    return builder != null;
  }

  /** Whether a rebuild may give a node of another type. */
  public boolean normalises() {
    return builder != null && builder.wider != null;
  }

  /** Only a record's values are sure to have come from, and so to pass, the constructor. */
  public boolean isTestedWhenRead() {
    return builder != null && builder.mayBeStale && builder.isCanonical && !isLeaf();
  }

  public boolean mayBeStale() {
    return builder != null && builder.mayBeStale;
  }

  /** Returns the type of a rebuilt value, given that of the value. */
  public TypeName result(TypeName self) {
    return builder != null && builder.wider != null ? builder.wider : self;
  }

  /** Returns the call that makes a value from one expression for each component. */
  public CodeBlock build(TypeName self, List<CodeBlock> values) {
    Builder by = Objects.requireNonNull(builder);
    CodeBlock arguments =
        by.arguments.stream()
            .map(
                each ->
                    each.cast == null
                        ? values.get(each.component)
                        : CodeBlock.of("($T) $L", each.cast, values.get(each.component)))
            .collect(CodeBlock.joining(",$W"));
    return by.factory == null
        ? CodeBlock.of("new $T($L)", self, arguments)
        : CodeBlock.of("$L($L)", by.factory, arguments);
  }

  /** Whether it has no slot for a node of any family. */
  public boolean isLeaf() {
    return slotCount() == 0;
  }

  public long slotCount() {
    return components.stream().filter(each -> !(each.shape() instanceof Shape.Data)).count();
  }

  public boolean hasText() {
    return components.stream().anyMatch(each -> each.erased().equals(ClassName.get(String.class)));
  }

  public boolean hasChildren() {
    return components.stream().anyMatch(component -> component.shape().hasChildren());
  }
}
