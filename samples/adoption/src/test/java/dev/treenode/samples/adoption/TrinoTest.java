package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.reflect.ClassPath;
import dev.treenode.TreeView;
import io.trino.sql.SqlFormatter;
import io.trino.sql.parser.SqlParser;
import io.trino.sql.tree.Identifier;
import io.trino.sql.tree.LongLiteral;
import io.trino.sql.tree.Node;
import io.trino.sql.tree.NotExpression;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrinoTest {
  private static final SqlParser PARSER = new SqlParser();
  private static final FieldOracle ORACLE = new FieldOracle("io.trino.", List.of(Node.class));

  static List<String> statements() throws IOException {
    return Stream.of(Files.readString(Path.of("src/test/resources/trino.sql")).split(";;\\R"))
        .map(String::strip)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("statements")
  void findsTheNodesThatTheFieldsHold(String sql) {
    Node tree = PARSER.createStatement(sql);

    ORACLE.assertFound(tree, TrinoTrees.of(tree).collect(Node.class));
  }

  /** Every node is built again, and not one field may differ, locations included. */
  @ParameterizedTest
  @MethodSource("statements")
  void aRebuildLosesNothing(String sql) {
    for (Node node : TrinoTrees.of(PARSER.createStatement(sql)).collect(Node.class)) {
      TreeView<Node> view = TrinoTrees.of(node);
      Node copy = view.makeCopy(view.mapProductIterator(each -> each).toArray());

      assertThat(ORACLE.dump(copy)).isEqualTo(ORACLE.dump(node));
    }
  }

  /** The names to change are those that start with {@code x}, so the text tells what to expect. */
  @ParameterizedTest
  @MethodSource("statements")
  void aRewriteAgreesWithOneOfTheTextAndParsesAgain(String sql) {
    Node tree = PARSER.createStatement(sql);
    Random random = new Random(sql.hashCode());
    for (int round = 0; round < 8; round++) {
      String names =
          round == 0
              ? "a-z"
              : random
                  .ints(5, 'a', 'j')
                  .mapToObj(Character::toString)
                  .collect(Collectors.joining());
      Node rewritten =
          TrinoTrees.of(tree)
              .transformUp(
                  Identifier.class,
                  name ->
                      name.getValue().matches("x[" + names + "]")
                          ? new Identifier(name.getValue() + "2")
                          : name);

      Node expected = PARSER.createStatement(sql.replaceAll("\\bx[" + names + "]\\b", "$02"));
      assertWithMessage(names).that(TrinoTrees.of(rewritten).structurallyEquals(expected)).isTrue();
      assertThat(rewritten).isEqualTo(expected);
      assertThat(PARSER.createStatement(SqlFormatter.formatSql(rewritten)))
          .isEqualTo(PARSER.createStatement(SqlFormatter.formatSql(expected)));
    }
  }

  @Test
  void everyClassIsFoundAndTheStatementsMeetMost() throws IOException {
    Set<Class<?>> met =
        statements().stream()
            .flatMap(sql -> ORACLE.nodes(PARSER.createStatement(sql)).stream())
            .map(Object::getClass)
            .collect(Collectors.toSet());

    List<?> concrete =
        ClassPath.from(Node.class.getClassLoader()).getAllClasses().stream()
            .filter(each -> each.getPackageName().equals(Node.class.getPackageName()))
            .map(ClassPath.ClassInfo::load)
            .filter(
                each ->
                    Node.class.isAssignableFrom(each) && !Modifier.isAbstract(each.getModifiers()))
            .toList();
    assertThat(TrinoTrees.family().nodeClasses()).containsExactlyElementsIn(concrete);
    assertThat(met.size()).isAtLeast(220);
  }

  @Test
  void aNodeWithoutALocationGetsNone() {
    Node not = new NotExpression(new LongLiteral("1"));

    assertThat(TrinoTrees.of(not).mapChildren(child -> new LongLiteral("2")).getLocation())
        .isEmpty();
  }
}
