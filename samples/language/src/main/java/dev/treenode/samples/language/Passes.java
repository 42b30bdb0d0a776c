package dev.treenode.samples.language;

/** All the passes, in order. */
public final class Passes {
  private Passes() {}

  public static Stmt runAll(Stmt program) {
    Stmt checked = TypeChecker.check(program);
    Stmt inlined = Aliases.inline(checked);
    Stmt lowered = new ForToWhile().rewrite(inlined);
    return UnreadVariables.remove(DeadCode.remove(lowered));
  }
}
