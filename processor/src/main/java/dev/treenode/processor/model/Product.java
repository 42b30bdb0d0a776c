package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
   * @param adapter the class whose static method of that name reads it, if it is not its own
   * @param parameter how a copy method declares it, with the user's annotations
   * @param nameable whether generated code can spell out its declared type
   * @param erased its erasure
   * @param cast what to cast to, for the constructor: the declared type if that can be named
   * @param isMeta whether it is a {@code Meta}, or metadata of the user's
   */
  public record Component(
      String name,
      String reader,
      @Nullable ClassName adapter,
      ParameterSpec parameter,
      boolean varargs,
      boolean nameable,
      TypeName erased,
      TypeName cast,
      boolean isMeta,
      Shape shape) {
    /** Returns its value in what an expression gives. */
    public CodeBlock read(Object owner) {
      return adapter == null
          ? CodeBlock.of("$L.$L", owner, reader)
          : CodeBlock.of("$T.$L($L)", adapter, reader, owner);
    }
  }

  /**
   * The constructor, factory or builder.
   *
   * @param factory null for a constructor; for a builder, the expression that starts it
   * @param wider what a factory returns, if that may be another type
   * @param isCanonical whether it is a record's canonical constructor
   * @param hasSetters whether the arguments go to the setters of a builder
   * @param rawBuilder the builder's class if it is generic, as a chain of calls infers no arguments
   * @param omissions for each overload to try first, the {@code Optional} components that must be
   *     empty, as it lacks them
   */
  public record Builder(
      @Nullable CodeBlock factory,
      @Nullable TypeName wider,
      List<Argument> arguments,
      boolean isCanonical,
      boolean hasSetters,
      @Nullable TypeName rawBuilder,
      List<List<Integer>> omissions) {
    /** Returns a step of the chain as the receiver of the next. */
    private CodeBlock receiver(CodeBlock step) {
      return rawBuilder == null ? step : CodeBlock.of("(($T) $L)", rawBuilder, step);
    }
  }

  /**
   * A component as an argument.
   *
   * @param cast the types of an intersection, if any, which keeps another overload from being
   *     chosen
   * @param converter the adapter's method that it goes through first
   * @param setter the builder's method that takes it
   */
  public record Argument(
      int component, List<TypeName> cast, @Nullable CodeBlock converter, @Nullable String setter) {
    CodeBlock of(List<CodeBlock> values) {
      CodeBlock value =
          converter == null
              ? values.get(component)
              : CodeBlock.of("$L($L)", converter, values.get(component));
      CodeBlock types =
          cast.stream().map(each -> CodeBlock.of("$T", each)).collect(CodeBlock.joining(" & "));
      return cast.isEmpty() ? value : CodeBlock.of("($L) $L", types, value);
    }
  }

  public static Product opaque(ClassName type) {
    return new Product(type, Extent.FINAL, null, false, List.of());
  }

  public boolean constructible() {
    return builder != null;
  }

  /** Whether it is made by a static method or a builder. */
  public boolean hasFactory() {
    return builder != null && builder.factory != null;
  }

  /** Whether a rebuild may give a node of another type. */
  public boolean normalises() {
    return builder != null && builder.wider != null;
  }

  /** Returns the type of a rebuilt value, given that of the value. */
  public TypeName result(TypeName self) {
    return builder != null && builder.wider != null ? builder.wider : self;
  }

  /** Returns the call that makes a value from one expression for each component. */
  public CodeBlock build(TypeName self, List<CodeBlock> values) {
    Builder by = Objects.requireNonNull(builder);
    if (by.hasSetters) {
      CodeBlock chain = by.receiver(Objects.requireNonNull(by.factory));
      for (Argument each : by.arguments) {
        chain =
            by.receiver(chain.toBuilder().add("$Z.$N($L)", each.setter, each.of(values)).build());
      }
      return by.rawBuilder == null
          ? CodeBlock.of("$L.build()", chain)
          : CodeBlock.of("(($T) $L.build())", type, chain);
    }
    CodeBlock call = by.factory == null ? CodeBlock.of("new $T", self) : by.factory;
    CodeBlock.Builder choice = CodeBlock.builder();
    for (List<Integer> omitted : by.omissions) {
      choice.add(
          "$L$W? $L$W: ",
          omitted.stream()
              .map(i -> CodeBlock.of("(($T) $L).isEmpty()", Optional.class, values.get(i)))
              .collect(CodeBlock.joining(" && ")),
          call(
              call,
              by.arguments.stream().filter(each -> !omitted.contains(each.component)).toList(),
              values));
    }
    choice.add(call(call, by.arguments, values));
    return by.omissions.isEmpty() ? choice.build() : CodeBlock.of("($L)", choice.build());
  }

  private static CodeBlock call(
      CodeBlock method, List<Argument> arguments, List<CodeBlock> values) {
    return CodeBlock.of(
        "$L($L)",
        method,
        arguments.stream().map(each -> each.of(values)).collect(CodeBlock.joining(",$W")));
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
