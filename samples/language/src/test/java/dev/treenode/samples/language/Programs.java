package dev.treenode.samples.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes random programs that are well typed and end. Few names are used, so many are hidden. */
final class Programs {
  private final Random random;

  private Programs(long seed) {
    random = new Random(seed);
  }

  static String random(long seed) {
    return "int a = 2; int b = 3; int a_1; real r = 0.5; "
        + new Programs(seed).statements(3, false)
        + "print a; print r;";
  }

  static List<String> output(Stmt program) {
    List<String> printed = new ArrayList<>();
    Evaluator.run(program, value -> printed.add(value.toString()));
    return printed;
  }

  private String statements(int depth, boolean inLoop) {
    StringBuilder text = new StringBuilder();
    for (int i = 1 + random.nextInt(4); i > 0; i--) {
      text.append(statement(depth - 1, inLoop));
    }
    return text.toString();
  }

  private String statement(int depth, boolean inLoop) {
    return switch (random.nextInt(depth < 0 ? 6 : 10)) {
      case 0 -> "int " + name() + " = " + integer(2) + ";";
      case 1 -> name() + " = " + integer(2) + ";";
      case 2 -> pick("real r = ", "r = ") + number(2) + ";";
      case 3, 4 -> "print " + number(3) + ";";
      case 5 -> inLoop ? "break;" : "print " + test() + ";";
      case 6 -> block(depth, inLoop);
      case 7 ->
          "if (" + test() + ")" + block(depth, inLoop) + pick("", "else" + block(depth, inLoop));
      case 8 -> "while (false)" + block(depth, true);
      default ->
          "for (int i; i < 3; i = i + 1) { "
              + pick("print i;", "int i = 7;")
              + statements(depth, true)
              + "}";
    };
  }

  private String block(int depth, boolean inLoop) {
    return "{" + statements(depth, inLoop) + "}";
  }

  private String test() {
    return pick("true", "false", number(1) + pick(" < ", " == ") + number(1));
  }

  private String integer(int depth) {
    int d = depth - 1;
    return switch (random.nextInt(depth <= 0 ? 3 : 8)) {
      case 0 -> Integer.toString(random.nextInt(9));
      case 1, 2 -> name();
      case 3, 4 -> "(" + integer(d) + pick(" + ", " - ", " * ") + integer(d) + ")";
      case 5 -> "(let int " + name() + " = " + name() + " in " + integer(depth) + ")";
      case 6 -> "(let int " + name() + " = " + integer(d) + " in " + integer(d) + ")";
      default -> "int(" + number(d) + ")";
    };
  }

  private String number(int depth) {
    int d = depth - 1;
    return switch (random.nextInt(depth <= 0 ? 3 : 5)) {
      case 0, 1 -> integer(depth);
      case 2 -> pick("r", "1.5");
      case 3 -> "(" + number(d) + pick(" + ", " * ", " / ") + number(d) + ")";
      default -> "(let real r = " + number(d) + " in " + number(d) + ")";
    };
  }

  private String name() {
    return pick("a", "b", "a_1");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
