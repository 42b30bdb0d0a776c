package dev.treenode.samples.lineagesql.functions;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.functions.FunctionKind;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.LogicalTypeRoot;

/**
 * What Flink is told about a function whose class is missing. It decides whether a statement is
 * valid, and has no bearing on which columns are sources.
 *
 * @param width the number of columns of a table function
 * @param type that of the result or of each column; without one it is the first argument's
 */
record Shape(FunctionKind kind, int width, Optional<DataType> type) {
  static final Shape FIRST = new Shape(FunctionKind.SCALAR, 0, Optional.of(DataTypes.STRING()));

  /** Returns the types to try, given the names of the fields that a statement reads. */
  static List<Optional<DataType>> types(List<String> fields) {
    DataType text = DataTypes.STRING();
    DataType row = DataTypes.ROW(fields.stream().map(name -> DataTypes.FIELD(name, text)).toList());
    Stream<DataType> fixed =
        Stream.of(
            DataTypes.INT(),
            DataTypes.BOOLEAN(),
            DataTypes.TIMESTAMP(3),
            DataTypes.ARRAY(text),
            DataTypes.MAP(text, text),
            row,
            DataTypes.DATE(),
            DataTypes.BYTES(),
            text);
    return Stream.concat(fixed.map(Optional::of), Stream.of(Optional.<DataType>empty())).toList();
  }

  Shape withType(Optional<DataType> newType) {
    return new Shape(kind, width, newType);
  }

  Shape withKind(FunctionKind newKind, int newWidth) {
    return new Shape(newKind, newWidth, type);
  }

  DataType result(List<DataType> arguments) {
    DataType one =
        type.or(() -> arguments.stream().filter(Shape::isTyped).findFirst())
            .orElse(DataTypes.STRING())
            .nullable();
    return kind == FunctionKind.TABLE
        ? DataTypes.ROW(
            IntStream.range(0, width).mapToObj(i -> DataTypes.FIELD("f" + i, one)).toList())
        : one;
  }

  private static boolean isTyped(DataType argument) {
    return !argument.getLogicalType().is(LogicalTypeRoot.NULL);
  }
}
