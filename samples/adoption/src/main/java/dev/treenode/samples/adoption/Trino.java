package dev.treenode.samples.adoption;

import dev.treenode.*;
import io.trino.sql.tree.*;
import io.trino.sql.tree.JsonTablePlan.*;
import java.util.*;

/** Adopts the tree of Trino's SQL parser. Its classes are found; only the odd ones are here. */
@TreeNodeClass(
    of = Node.class,
    metadata = NodeLocation.class,
    derived = {
      "LongLiteral.parsedValue", "StringLiteral.length", "CharLiteral.length",
      "QualifiedName.parts", "QualifiedName.name", "QualifiedName.prefix",
      "QualifiedName.suffix", "QueryPeriod.start", "FieldReference.location",
      "Insert.location", "LabelDereference.location", "LambdaArgumentDeclaration.location",
      "SymbolReference.location", "TypeParameter.location", "SimpleGroupBy.columns"
    })
public interface Trino {
  @Convert(omitsEmpty = true)
  static <T> T required(Optional<T> value) {
    return value.orElseThrow();
  }

  @Convert(omitsEmpty = true)
  static NodeLocation location(Optional<NodeLocation> location) {
    return location.orElse(new NodeLocation(1, 1));
  }

  @Convert
  static List<QualifiedName> names(List<Expression> columns) {
    return columns.stream()
        .map(
            each ->
                each instanceof Identifier name
                    ? QualifiedName.of(List.of(name))
                    : DereferenceExpression.getQualifiedName((DereferenceExpression) each))
        .toList();
  }

  @Convert
  static String text(boolean value) {
    return Boolean.toString(value);
  }

  @Convert
  static String text(double value) {
    return Double.toString(value);
  }

  @Accessor
  static String value(BinaryLiteral literal) {
    return literal.toHexString();
  }

  @Accessor
  static Optional<Expression> value(Property node) {
    return node.isSetToDefault() ? Optional.empty() : Optional.of(node.getNonDefaultValue());
  }

  @Accessor
  static DataType type(TypeParameter parameter) {
    return parameter.getValue();
  }

  @Accessor
  static boolean grantOption(Grant grant) {
    return grant.isWithGrantOption();
  }

  @Rebuild
  static DereferenceExpression dot(
      Optional<NodeLocation> location, Expression base, Optional<Identifier> field) {
    if (field.isEmpty()) {
      return new DereferenceExpression(location(location), (Identifier) base);
    }
    return location.isEmpty()
        ? new DereferenceExpression(base, field.get())
        : new DereferenceExpression(location.get(), base, field.get());
  }

  @Rebuild
  static Cast cast(
      NodeLocation location, Expression expression, DataType type, boolean safe, boolean typeOnly) {
    return typeOnly
        ? new Cast(expression, type, safe, true)
        : new Cast(location, expression, type, safe);
  }

  @Rebuild
  static SimpleGroupBy groupBy(NodeLocation location, List<Expression> expressions) {
    return new SimpleGroupBy(location, expressions);
  }

  @Rebuild
  static JsonTableDefaultPlan plan(
      NodeLocation location, ParentChildPlanType parentChild, SiblingsPlanType siblings) {
    return new JsonTableDefaultPlan(location, parentChild, siblings);
  }

  @Rebuild
  static SkipTo to(
      NodeLocation location, SkipTo.Position position, Optional<Identifier> identifier) {
    return switch (position) {
      case PAST_LAST -> SkipTo.skipPastLastRow(location);
      case NEXT -> SkipTo.skipToNextRow(location);
      case FIRST -> SkipTo.skipToFirst(location, identifier.orElseThrow());
      case LAST -> SkipTo.skipToLast(location, identifier.orElseThrow());
    };
  }

  @Rebuild
  static TableFunctionDescriptorArgument argument(
      NodeLocation location, Optional<Descriptor> descriptor) {
    return descriptor.isPresent()
        ? TableFunctionDescriptorArgument.descriptorArgument(location, descriptor.get())
        : TableFunctionDescriptorArgument.nullDescriptorArgument(location);
  }

  @Rebuild
  static NullInputCharacteristic onNull(NodeLocation location, boolean calledOnNull) {
    return calledOnNull
        ? NullInputCharacteristic.calledOnNullInput(location)
        : NullInputCharacteristic.returnsNullOnNullInput(location);
  }
}
