package shop;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.jackson.TreeModule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;

/** Saves a tree, and loads it with a mapper that has been serialized. */
public final class Main {
  @TreeNodeClass
  sealed interface Order {
    record Item(Price price, Unit unit) implements Order {}

    record Shipped(Step step) implements Order {}

    final class Bundle implements Order {
      private final List<Order> parts;
      private final List<Long> codes;

      Bundle(List<Order> parts, List<Long> codes) {
        this.parts = parts;
        this.codes = codes;
      }

      List<Order> parts() {
        return parts;
      }

      List<Long> codes() {
        return codes;
      }
    }
  }

  interface Step extends TreeNode<Step> {}

  @TreeNodeClass
  record Post(String town) implements Step, MainPostOps {}

  sealed interface Price {
    record Cents(long amount) implements Price {}
  }

  enum Unit {
    KILO
  }

  public static void main(String[] args) throws Exception {
    TreeModule module = new TreeModule(MainOrderTrees.family()).withNodes(Post.class);
    ObjectMapper mapper = new ObjectMapper().registerModule(module);
    Order item = new Order.Item(new Price.Cents(5), Unit.KILO);
    Order shared = new Order.Bundle(List.of(item), List.of(7L));
    String saved =
        mapper.writeValueAsString(
            new Order.Bundle(List.of(shared, shared, new Order.Shipped(new Post("Ely"))), null));

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
      stream.writeObject(mapper);
    }
    ObjectMapper shipped =
        (ObjectMapper)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    System.out.println(shipped.writeValueAsString(shipped.readValue(saved, Order.class)));
  }
}
