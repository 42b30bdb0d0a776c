package dev.treenode.samples.lineagesql.functions;

import java.util.Optional;
import java.util.function.Consumer;
import org.apache.flink.table.catalog.DataTypeFactory;
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.functions.FunctionKind;
import org.apache.flink.table.types.inference.TypeInference;

/** A function whose class is missing. It takes any arguments, and is never run. */
final class StandIn implements FunctionDefinition {
  private final String name;
  private final String lack;
  private final Consumer<StandIn> onCall;
  private Shape shape = Shape.FIRST;

  /** {@code lack} says in words what is missing. */
  StandIn(String name, String lack, Consumer<StandIn> onCall) {
    this.name = name;
    this.lack = lack;
    this.onCall = onCall;
  }

  String name() {
    return name;
  }

  String lack() {
    return lack;
  }

  Shape shape() {
    return shape;
  }

  void take(Shape newShape) {
    shape = newShape;
  }

  @Override
  public FunctionKind getKind() {
    return shape.kind();
  }

  @Override
  public TypeInference getTypeInference(DataTypeFactory types) {
    return TypeInference.newBuilder()
        .outputTypeStrategy(
            call -> {
              onCall.accept(this);
              return Optional.of(shape.result(call.getArgumentDataTypes()));
            })
        .build();
  }
}
