package dev.treenode.samples.lineagesql.plans;

import java.util.concurrent.CompletableFuture;
import org.apache.flink.table.annotation.DataTypeHint;
import org.apache.flink.table.functions.AsyncScalarFunction;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.table.functions.TableFunction;
import org.apache.flink.table.functions.python.PythonEnv;
import org.apache.flink.table.functions.python.PythonFunction;
import org.apache.flink.types.Row;

/** User-defined functions that the test queries name. Only their signatures matter. */
public final class StubFunctions {
  private StubFunctions() {}

  /** A table function with two arguments and two result columns. */
  @DataTypeHint("ROW<word STRING, size INT>")
  public static final class Split extends TableFunction<Row> {
    private static final long serialVersionUID = 1;

    /** Emits no rows. */
    public void eval(String text, String separator) {}
  }

  /** What PyFlink hands the planner for a scalar function written in Python. */
  public static final class Shout extends ScalarFunction implements PythonFunction {
    private static final long serialVersionUID = 1;

    /** Answers with its argument. */
    public String eval(String text) {
      return text;
    }

    @Override
    public byte[] getSerializedPythonFunction() {
      return new byte[0];
    }

    @Override
    public PythonEnv getPythonEnv() {
      return new PythonEnv(PythonEnv.ExecType.PROCESS);
    }
  }

  /** An asynchronous scalar function. */
  public static final class Translate extends AsyncScalarFunction {
    private static final long serialVersionUID = 1;

    /** Answers with its argument. */
    public void eval(CompletableFuture<String> result, String text) {
      result.complete(text);
    }
  }
}
