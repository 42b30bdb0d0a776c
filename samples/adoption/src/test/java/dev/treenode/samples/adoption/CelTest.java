package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.SimpleType;
import dev.cel.compiler.CelCompiler;
import dev.cel.compiler.CelCompilerFactory;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelRuntimeFactory;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CelTest {
  private static final CelCompiler COMPILER =
      CelCompilerFactory.standardCelCompilerBuilder()
          .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
          .addVar("x", SimpleType.INT)
          .build();
  private static final CelRuntime RUNTIME = CelRuntimeFactory.standardCelRuntimeBuilder().build();

  private final Random random = new Random(1);

  @Test
  void theNodesAreThoseThatCelsOwnNavigationFinds() throws Exception {
    for (int i = 0; i < 200; i++) {
      CelExpr tree = parse("Message{field: " + number(4) + "}").getExpr();

      assertThat(CelTrees.of(tree).map(CelExpr::id))
          .containsExactlyElementsIn(
              CelNavigableExpr.fromExpr(tree).allNodes().map(CelNavigableExpr::id).toList());
    }
  }

  @Test
  void inliningAVariableGivesTheTreeAndTheValueThatCelGives() throws Exception {
    for (int i = 0; i < 200; i++) {
      String source = number(4);
      CelAbstractSyntaxTree parsed = parse(source);

      CelExpr inlined =
          CelTrees.of(parsed.getExpr())
              .transformUp(
                  node ->
                      node.identOrDefault().name().equals("x")
                          ? CelExpr.ofConstant(node.id(), CelConstant.ofValue(7L))
                          : node);

      assertThat(inlined).isEqualTo(parse(source.replace('x', '7')).getExpr());
      assertThat(
              evaluate(CelAbstractSyntaxTree.newParsedAst(inlined, parsed.getSource()), Map.of()))
          .isEqualTo(evaluate(parsed, Map.of("x", 7L)));
    }
  }

  @Test
  void idsDoNotCountInStructuralEquality() throws Exception {
    CelExpr sum = parse("{'k': [x, 1]} + {'k': [x, 1]} + {'k': [x, 2]}").getExpr();
    var same = sum.call().args().get(0).call().args();

    assertThat(same.get(0)).isNotEqualTo(same.get(1));
    assertThat(CelTrees.of(same.get(0)).structurallyEquals(same.get(1))).isTrue();
    assertThat(CelTrees.of(same.get(0)).structurallyEquals(sum.call().args().get(1))).isFalse();
  }

  private static CelAbstractSyntaxTree parse(String source) throws Exception {
    return COMPILER.parse(source).getAst();
  }

  private static Object evaluate(CelAbstractSyntaxTree parsed, Map<String, Long> variables)
      throws Exception {
    return RUNTIME.createProgram(COMPILER.check(parsed).getAst()).eval(variables);
  }

  /** Returns the source of an integer expression, in which the letter x is only the variable. */
  private String number(int depth) {
    if (depth == 0) {
      return random.nextBoolean() ? "x" : Integer.toString(random.nextInt(5));
    }
    String[] forms = {
      "(@ + @)",
      "(@ > 3 ? @ : 1)",
      "[@, @][1]",
      "{'k': @}.k",
      "[@].map(v, v + @)[0]",
      "{@: 1}.size()"
    };
    StringBuilder source = new StringBuilder();
    forms[random.nextInt(forms.length)]
        .chars()
        .forEach(c -> source.append(c == '@' ? number(depth - 1) : Character.toString(c)));
    return source.toString();
  }
}
