package dev.treenode.scope;

import static dev.treenode.scope.Visibility.allSiblings;
import static dev.treenode.scope.Visibility.in;
import static dev.treenode.scope.Visibility.inEnclosing;
import static dev.treenode.scope.Visibility.laterSiblings;
import static dev.treenode.scope.Visibility.selfAndLaterSiblings;
import static dev.treenode.scope.Visibility.throughout;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A language with every kind of binder. */
@TreeNodeClass
public sealed interface Code extends CodeOps {
  record Num(int value) implements Code {}

  record Var(String name) implements Code {}

  record Call(String name, List<Code> args) implements Code {}

  record Pair(Code left, Code right) implements Code {}

  record Block(List<Code> items) implements Code {}

  record If(Code test, List<Code> then, List<Code> otherwise) implements Code {}

  record Let(String name, Code init, Code body) implements Code {}

  /** One name is visible at both ends, and the other in the last slot alone. */
  record Loop(String ends, String tail, Code first, Code middle, Code last) implements Code {}

  record Lambda(List<String> parameters, List<Code> body) implements Code {}

  record Letrec(List<Definition> definitions, Code body) implements Code {}

  record Definition(String name, Code type, Code value) {}

  record Match(Code subject, List<Arm> arms, Code otherwise) implements Code {}

  record Arm(List<String> names, Optional<Code> key, List<Code> body) {}

  record Local(String name, Code init) implements Code {}

  record Recursive(String name, Code body) implements Code {}

  record Method(String name, Code body) implements Code {}

  record Hoisted(String name) implements Code {}

  record Case(Code pattern, Code body) implements Code {}

  record Pattern(String name) implements Code {}

  record Catch(Var parameter, Code body) implements Code {}

  record Goto(Var label) implements Code {}

  static Scopes<Code> scopes() {
    return Scopes.of(CodeTrees.family())
        .use(Var.class, Var::name, CodeTrees::withName)
        .use(
            Call.class,
            Call::name,
            CodeTrees::withName,
            (call, value) -> new Pair(value, new Block(call.args())))
        .block(CodeSlots.IF_THEN, CodeSlots.IF_OTHERWISE)
        .binder(Let.class, Let::name, CodeTrees::withName, CodeSlots.LET_BODY)
        .binder(Loop.class, Loop::tail, CodeTrees::withTail, CodeSlots.LOOP_LAST)
        .binder(
            Loop.class, Loop::ends, CodeTrees::withEnds, CodeSlots.LOOP_FIRST, CodeSlots.LOOP_LAST)
        .binders(Lambda.class, Lambda::parameters, CodeTrees::withParameters, CodeSlots.LAMBDA_BODY)
        .binders(
            Letrec.class,
            letrec -> letrec.definitions().stream().map(Definition::name).toList(),
            Code::withNames,
            CodeSlots.LETREC_DEFINITIONS_VALUE,
            CodeSlots.LETREC_BODY)
        .helperBinders(
            CodeSlots.MATCH_ARMS,
            Match::arms,
            CodeTrees::withArms,
            Arm::names,
            (arm, names) -> new Arm(names, arm.key(), arm.body()),
            CodeSlots.MATCH_ARMS_BODY)
        .binder(Local.class, Local::name, CodeTrees::withName, laterSiblings())
        .binder(Recursive.class, Recursive::name, CodeTrees::withName, selfAndLaterSiblings())
        .binder(Method.class, Method::name, CodeTrees::withName, allSiblings())
        .binder(Hoisted.class, Hoisted::name, CodeTrees::withName, throughout(Lambda.class))
        .binder(Pattern.class, Pattern::name, CodeTrees::withName, inEnclosing(CodeSlots.CASE_BODY))
        .binderIn(CodeSlots.CATCH_PARAMETER, in(CodeSlots.CATCH_BODY))
        .ignore(CodeSlots.GOTO_LABEL);
  }

  private static Code withNames(Letrec letrec, List<String> names) {
    List<Definition> old = letrec.definitions();
    return new Letrec(
        IntStream.range(0, old.size())
            .mapToObj(i -> new Definition(names.get(i), old.get(i).type(), old.get(i).value()))
            .toList(),
        letrec.body());
  }
}
