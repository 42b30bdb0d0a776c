package shop.closed;

import dev.treenode.TreeNodeClass;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.TreeProperty;
import java.util.List;
import java.util.Random;
import shop.open.Label;

public class Main {
  record Secret(int code) {}

  @TreeNodeClass
  sealed interface Part {}

  record Screw(List<Label> labels) implements Part {}

  record Safe(Secret secret) implements Part {}

  record Box(List<Part> parts) implements Part {}

  public static void main(String[] args) {
    RandomTrees<Part> parts = RandomTrees.of(MainPartTrees.family());
    try {
      System.out.println("size " + MainPartTrees.of(parts.next(new Random(0), 20)).treeSize());
    } catch (IllegalArgumentException closed) {
      System.out.println(closed.getMessage());
    }
    try {
      TreeProperty.forAll(parts.without(Safe.class))
          .holds(
              part ->
                  MainPartTrees.of(part).collect(Screw.class).stream()
                      .allMatch(screw -> screw.labels().isEmpty()));
    } catch (AssertionError failure) {
      System.out.println(failure.getMessage());
    }
  }
}
