package example;

import dev.treenode.Meta;
import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@TreeNodeClass
public sealed interface Syntax extends SyntaxOps {
  @TreeNodeClass
  sealed interface Stmt extends Syntax, SyntaxStmtOps {}

  @TreeNodeClass
  sealed interface Value extends Syntax, SyntaxValueOps {}

  non-sealed interface Custom extends Value {}

  enum Constant implements Value {
    TRUE,
    FALSE
  }

  record Empty() implements Stmt {}

  sealed interface Comment {
    record Line(String text) implements Comment {}
  }

  record Pass(Comment comment) implements Stmt {}

  record When(Value test, @Nullable Stmt then) {}

  @TreeNodeClass
  record Switch(List<When> whens, Optional<Stmt> otherwise) implements Stmt, SyntaxSwitchOps {}

  record Struct(Map<String, Value> fields, @NotChild Value quoted) implements Value {}

  @TreeNodeClass
  record Return(@Nullable Value value, List<@Nullable Value> notes, Meta meta)
      implements Stmt, SyntaxReturnOps {}

  @TreeNodeClass
  record Data(double weight, float ratio, long id, Integer boxed, @Nullable String text)
      implements Value, SyntaxDataOps {}

  @TreeNodeClass
  @SuppressWarnings("ArrayRecordComponent")
  record Matrix(int[] sizes, Value[][] cells, Value... rest) implements Custom, SyntaxMatrixOps {}

  @Deprecated
  @TreeNodeClass
  record Goto(String label) implements Stmt, SyntaxGotoOps {}
}
