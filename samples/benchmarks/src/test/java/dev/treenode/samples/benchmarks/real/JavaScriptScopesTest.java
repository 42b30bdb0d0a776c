package dev.treenode.samples.benchmarks.real;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.BREAK_LABEL;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.CATCH_CLAUSE_BODY;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.CATCH_CLAUSE_PARAMETER;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.CONTINUE_LABEL;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.FUNCTION_DECL_BODY;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.FUNCTION_DECL_NAME;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.FUNCTION_DECL_PARAMETERS;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.FUNCTION_EXPR_BODY;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.FUNCTION_EXPR_NAME;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.FUNCTION_EXPR_PARAMETERS;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.OBJECT_LITERAL_PROPERTIES_KEY;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.PROGRAM_BODY;
import static dev.treenode.samples.benchmarks.families.SealedJavaScriptSlots.VAR_DECLARATORS_NAME;
import static dev.treenode.scope.Visibility.in;
import static dev.treenode.scope.Visibility.inEnclosing;

import dev.treenode.samples.benchmarks.families.SealedJavaScript;
import dev.treenode.samples.benchmarks.families.SealedJavaScript.FunctionDecl;
import dev.treenode.samples.benchmarks.families.SealedJavaScript.FunctionExpr;
import dev.treenode.samples.benchmarks.families.SealedJavaScript.Identifier;
import dev.treenode.samples.benchmarks.families.SealedJavaScriptModel;
import dev.treenode.samples.benchmarks.families.SealedJavaScriptTrees;
import dev.treenode.scope.Binding;
import dev.treenode.scope.Resolution;
import dev.treenode.scope.Scopes;
import dev.treenode.scope.Visibility;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.BreakStatement;
import org.mozilla.javascript.ast.CatchClause;
import org.mozilla.javascript.ast.ContinueStatement;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.VariableInitializer;

/** Holds the scopes of ECMAScript 5, on all of ECharts, to the symbol tables of Rhino's parser. */
class JavaScriptScopesTest {
  private static final Visibility HOISTED =
      inEnclosing(FUNCTION_DECL_BODY, FUNCTION_EXPR_BODY, PROGRAM_BODY);

  private static final Scopes<SealedJavaScript> SCOPES =
      Scopes.of(SealedJavaScriptTrees.family())
          .use(Identifier.class, Identifier::name, (old, name) -> new Identifier(name))
          .ignore(BREAK_LABEL, CONTINUE_LABEL, OBJECT_LITERAL_PROPERTIES_KEY)
          .binderIn(VAR_DECLARATORS_NAME, HOISTED)
          .binderIn(FUNCTION_DECL_NAME, HOISTED)
          .binderIn(FUNCTION_DECL_PARAMETERS, in(FUNCTION_DECL_BODY))
          .binderIn(FUNCTION_EXPR_PARAMETERS, in(FUNCTION_EXPR_BODY))
          .binderIn(FUNCTION_EXPR_NAME, in(FUNCTION_EXPR_PARAMETERS, FUNCTION_EXPR_BODY))
          .binderIn(CATCH_CLAUSE_PARAMETER, in(CATCH_CLAUSE_BODY));

  private static final List<SealedJavaScript> TREES =
      Corpus.JAVASCRIPT.trees(SealedJavaScriptModel.create());

  @Test
  void everyUseHasRhinosScopeOrOneThatItsParserLeavesOut() {
    Map<String, Integer> counts = new TreeMap<>();
    Iterator<SealedJavaScript> trees = TREES.iterator();
    Sources.JAVASCRIPT
        .files()
        .forEach((file, text) -> compare(new Parser().parse(text, file, 1), trees.next(), counts));
    assertThat(counts)
        .containsExactlyEntriesIn(
            Map.of(
                "the same scope",
                44_619,
                "free in both",
                3_045,
                "a catch's parameter",
                2,
                "a function expression's own name",
                2));
  }

  @Test
  void renamingApartKeepsEveryMeaning() {
    for (SealedJavaScript tree : TREES) {
      Resolution<SealedJavaScript> before = SCOPES.resolve(tree);
      SealedJavaScript apart = before.renameApart();
      Resolution<SealedJavaScript> after = SCOPES.resolve(apart);
      assertThat(after.shadowing()).isEmpty();
      assertThat(after.free()).isEqualTo(before.free());
      assertThat(after.bindings().stream().map(each -> each.uses().size()).toList())
          .isEqualTo(before.bindings().stream().map(each -> each.uses().size()).toList());
      assertThat(SCOPES.alphaEquals(tree, apart)).isTrue();
    }
  }

  /** Pairs the identifiers and the functions of the two trees by their order in the source. */
  private static void compare(AstRoot theirs, SealedJavaScript ours, Map<String, Integer> counts) {
    List<AstNode> nodes = new ArrayList<>();
    theirs.visit(nodes::add);
    nodes.sort(Comparator.comparingInt(AstNode::getAbsolutePosition));
    Iterator<AstNode> functions = nodes.stream().filter(FunctionNode.class::isInstance).iterator();
    Iterator<AstNode> catches = nodes.stream().filter(CatchClause.class::isInstance).iterator();
    IdentityHashMap<Object, AstNode> scopes = new IdentityHashMap<>();
    scopes.put(ours, theirs);
    ours.foreach(
        node -> {
          if (node instanceof FunctionDecl || node instanceof FunctionExpr) {
            scopes.put(node, functions.next());
          } else if (node instanceof SealedJavaScript.CatchClause) {
            scopes.put(node, catches.next());
          }
        });
    Iterator<AstNode> names =
        nodes.stream()
            .filter(node -> node instanceof Name)
            .filter(
                node -> !(node.getParent() instanceof PropertyGet get && get.getProperty() == node))
            .iterator();

    Resolution<SealedJavaScript> resolution = SCOPES.resolve(ours);
    List<Name> uses = new ArrayList<>();
    Walk.of(ours)
        .onEnter(
            Identifier.class,
            (identifier, step) -> {
              Name name = (Name) names.next();
              assertThat(identifier.name()).isEqualTo(name.getIdentifier());
              if (isUse(name)) {
                uses.add(name);
                String outcome =
                    resolution
                        .bindingOf(step.cursor())
                        .map(binding -> outcome(name, binding, scopes))
                        .orElse(definingScope(name) == null ? "free in both" : "unexplained");
                counts.merge(outcome, 1, Integer::sum);
              }
            })
        .run();
    assertThat(names.hasNext()).isFalse();
    int bound = resolution.bindings().stream().mapToInt(each -> each.uses().size()).sum();
    assertThat(uses).hasSize(bound + resolution.freeUses().size());
  }

  /** Rhino's own look-up follows links between scopes that its parser leaves incomplete. */
  private static AstNode definingScope(Name use) {
    AstNode node = use;
    while (node != null
        && !(node instanceof Scope scope && scope.getSymbol(use.getIdentifier()) != null)) {
      node = node.getParent();
    }
    return node;
  }

  private static boolean isUse(Name name) {
    AstNode parent = name.getParent();
    return !(parent instanceof FunctionNode
        || (parent instanceof VariableInitializer variable && variable.getTarget() == name)
        || (parent instanceof CatchClause clause && clause.getVarName() == name)
        || (parent instanceof ObjectProperty property && property.getLeft() == name)
        || parent instanceof BreakStatement
        || parent instanceof ContinueStatement);
  }

  /** Rhino keeps a table for each function and file, so a binder is known by that and its name. */
  private static String outcome(
      Name use, Binding<SealedJavaScript> binding, Map<Object, AstNode> scopes) {
    Cursor<SealedJavaScript> binder = binding.binders().get(0);
    if (binder.isIn(CATCH_CLAUSE_PARAMETER) || binder.isIn(FUNCTION_EXPR_NAME)) {
      AstNode owner = scopes.get(binder.parent().orElseThrow().node());
      AstNode nearest = use;
      while (nearest != null && nearest != owner && nearest != definingScope(use)) {
        nearest = nearest.getParent();
      }
      return nearest != owner || owner == definingScope(use)
          ? "unexplained"
          : owner instanceof CatchClause
              ? "a catch's parameter"
              : "a function expression's own name";
    }
    AstNode scope =
        binder
            .ancestors()
            .skip(binder.isIn(FUNCTION_DECL_NAME) ? 1 : 0)
            .map(each -> scopes.get(each.node()))
            .filter(each -> each != null && !(each instanceof CatchClause))
            .findFirst()
            .orElseThrow();
    return scope == definingScope(use) ? "the same scope" : "unexplained";
  }
}
