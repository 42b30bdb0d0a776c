package dev.treenode.samples.benchmarks.compile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A way to declare a family. Each has the same records, one to a file. */
enum Form {
  SEALED("sealed"),
  SEALED_WITHOUT_VISITORS("sealed, no visitors"),
  OPEN("open");

  private static final List<String> COMPONENTS =
      List.of(
          "int value",
          "Expr operand",
          "Expr left, Expr right",
          "String name, java.util.List<Expr> args",
          "Expr test, Expr then, java.util.Optional<Expr> otherwise");

  final String label;

  Form(String label) {
    this.label = label;
  }

  /** Returns the form that stands for this one: only treenode has visitors to turn off. */
  Form under(Tool tool) {
    return this == SEALED_WITHOUT_VISITORS && tool != Tool.TREENODE ? SEALED : this;
  }

  /** Returns each type's declaration, by its name. */
  Map<String, String> declarations(int records, Tool tool) {
    List<String> names = IntStream.range(0, records).mapToObj(i -> "Node" + i).toList();
    Map<String, String> declarations = new LinkedHashMap<>();
    declarations.put("Expr", root(names, tool));
    for (int i = 0; i < records; i++) {
      String name = names.get(i);
      declarations.put(name, record(name, COMPONENTS.get(i % COMPONENTS.size()), tool));
    }
    return declarations;
  }

  private String root(List<String> names, Tool tool) {
    boolean ours = tool == Tool.TREENODE;
    if (this == OPEN) {
      return "public interface Expr" + (ours ? " extends dev.treenode.TreeNode<Expr> {}" : " {}");
    }
    String head =
        ours
            ? "@dev.treenode.TreeNodeClass(visitors = %s) public sealed interface Expr extends ExprOps"
                .formatted(this == SEALED)
            : "public sealed interface Expr";
    return head + " permits " + String.join(", ", names) + " {}";
  }

  private String record(String name, String components, Tool tool) {
    String head = "public record " + name + "(" + components + ") implements Expr";
    if (tool == Tool.RECORD_BUILDER) {
      return "@io.soabase.recordbuilder.core.RecordBuilder " + head + " {}";
    }
    return tool == Tool.TREENODE && this == OPEN
        ? "@dev.treenode.TreeNodeClass " + head + ", " + name + "Ops {}"
        : head + " {}";
  }
}
