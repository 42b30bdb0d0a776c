import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;

@TreeNodeClass
sealed interface Top extends TopOps {}

record R(Top child) implements Top {}

@TreeNodeClass
record C(List<R> items, T t) implements Top, COps {}

@TreeNodeClass
sealed interface Sort extends Top, SortOps {}

record T() implements Sort {}

record M() implements Sort {}

@TreeNodeClass
sealed interface Plain extends PlainOps {}

record Shape(Optional<Plain> next) implements Plain {}

record Walker(Shape shape) implements Plain {}

public class Check {
  public static void run() {
    Laws.hold(new C(List.of(new R(new M())), new T()), 2);
    Laws.hold(new Walker(new Shape(Optional.empty())), 1);
  }
}
