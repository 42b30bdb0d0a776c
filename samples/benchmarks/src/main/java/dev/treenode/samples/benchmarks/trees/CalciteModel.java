package dev.treenode.samples.benchmarks.trees;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexVisitorImpl;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Calcite's row expressions, with {@code RexShuttle} and {@code RexVisitorImpl}. */
final class CalciteModel implements Model<RexNode> {
  private static final int VARIABLE = 1;
  private static final int FIRST_CALL = 2;
  private static final List<SqlOperator> OPERATORS =
      List.of(
          SqlStdOperatorTable.UNARY_MINUS,
          SqlStdOperatorTable.NOT,
          SqlStdOperatorTable.PLUS,
          SqlStdOperatorTable.MULTIPLY,
          SqlStdOperatorTable.LESS_THAN,
          SqlStdOperatorTable.CASE,
          SqlStdOperatorTable.COALESCE);

  private final RexBuilder builder =
      new RexBuilder(new SqlTypeFactoryImpl(RelDataTypeSystem.DEFAULT));
  private final RelDataType integer = builder.getTypeFactory().createSqlType(SqlTypeName.INTEGER);
  private final Sum sum = new Sum();

  private CalciteModel() {}

  static Model<?> create() {
    return new CalciteModel();
  }

  @Override
  public int types() {
    return FIRST_CALL + OPERATORS.size();
  }

  @Override
  public boolean isNode(Object value) {
    return value instanceof RexNode;
  }

  @Override
  public RexNode node(int kind, int value, List<RexNode> children) {
    return switch (kind) {
      case Blueprint.LITERAL -> literal(value);
      case VARIABLE -> builder.makeInputRef(integer, value);
      default -> builder.makeCall(integer, OPERATORS.get(kind - FIRST_CALL), children);
    };
  }

  @Override
  public Parts<RexNode> parts(RexNode node) {
    if (node instanceof RexCall call) {
      return new Parts<>(FIRST_CALL + OPERATORS.indexOf(call.getOperator()), 0, call.getOperands());
    } else if (node instanceof RexInputRef variable) {
      return new Parts<>(VARIABLE, variable.getIndex(), List.of());
    }
    return new Parts<>(Blueprint.LITERAL, value((RexLiteral) node), List.of());
  }

  @Override
  public Operation<RexNode, ?> operation(String name) {
    return switch (name) {
      case "transformUp", "transformDown" -> {
        var bump = new Bump();
        yield Operation.plain(tree -> tree.accept(bump));
      }
      case "foreach" ->
          Operation.summing(
              sum,
              as -> as.pick(new Adder(), new Adder() {}, new Adder() {}, new Adder() {}),
              (tree, adder) -> tree.accept(adder));
      default -> throw new IllegalArgumentException("Calcite has no " + name);
    };
  }

  @Override
  public List<Consumer<RexNode>> otherPasses() {
    RexShuttle dropNegation =
        new RexShuttle() {
          @Override
          public RexNode visitCall(RexCall call) {
            var result = (RexCall) super.visitCall(call);
            return result.isA(SqlKind.MINUS_PREFIX) ? result.getOperands().get(0) : result;
          }
        };
    RexShuttle shiftVariable =
        new RexShuttle() {
          @Override
          public RexNode visitInputRef(RexInputRef variable) {
            return variable.getIndex() == 0 ? builder.makeInputRef(integer, 1) : variable;
          }
        };
    RexShuttle foldZero =
        new RexShuttle() {
          @Override
          public RexNode visitLiteral(RexLiteral literal) {
            return value(literal) == 0 ? literal(1) : literal;
          }
        };
    return List.of(dropNegation::apply, shiftVariable::apply, foldZero::apply);
  }

  private RexLiteral literal(int value) {
    return builder.makeExactLiteral(BigDecimal.valueOf(value), integer);
  }

  private static int value(RexLiteral literal) {
    return ((BigDecimal) Objects.requireNonNull(literal.getValue())).intValue();
  }

  /** Takes new literals from a table: making one is slow in Calcite, and is not the traversal. */
  private final class Bump extends RexShuttle {
    private final RexLiteral[] replacements =
        IntStream.range(0, RandomTrees.VALUES / 10)
            .mapToObj(tens -> literal(10 * tens + 1))
            .toArray(RexLiteral[]::new);

    @Override
    public RexNode visitLiteral(RexLiteral literal) {
      int value = value(literal);
      return value % 10 == 0 ? replacements[value / 10] : literal;
    }
  }

  private class Adder extends RexVisitorImpl<@Nullable Void> {
    Adder() {
      super(/* deep= */ true);
    }

    @Override
    public @Nullable Void visitLiteral(RexLiteral literal) {
      sum.add(value(literal));
      return null;
    }
  }
}
