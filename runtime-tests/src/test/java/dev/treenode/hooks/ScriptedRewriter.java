package dev.treenode.hooks;

/** A rewriter whose hooks are those of a script. */
final class ScriptedRewriter extends CodeRewriter {
  private final Script script;

  ScriptedRewriter(Script script) {
    this.script = script;
  }

  private Code steer(Code result) {
    if (script.skipping) {
      skipChildren();
      script.skipping = false;
    }
    if (script.stopped) {
      stop();
    }
    return result;
  }

  @Override
  protected Code enterAnyNode(Code node) {
    return steer(script.enter(Code.class, node));
  }

  @Override
  protected Code exitAnyNode(Code node) {
    return steer(script.exit(Code.class, node));
  }

  @Override
  protected Code enterAnyLeaf(Code.Leaf node) {
    return steer(script.enter(Code.Leaf.class, node));
  }

  @Override
  protected Code exitAnyLeaf(Code.Leaf node) {
    return steer(script.exit(Code.Leaf.class, node));
  }

  @Override
  protected Code enterAnyScope(Code.Scope node) {
    return steer(script.enter(Code.Scope.class, node));
  }

  @Override
  protected Code exitAnyScope(Code.Scope node) {
    return steer(script.exit(Code.Scope.class, node));
  }

  @Override
  protected Code enterVar(Code.Var node) {
    return steer(script.enter(Code.Var.class, node));
  }

  @Override
  protected Code exitVar(Code.Var node) {
    return steer(script.exit(Code.Var.class, node));
  }

  @Override
  protected Code enterBlock(Code.Block node) {
    return steer(script.enter(Code.Block.class, node));
  }

  @Override
  protected Code exitBlock(Code.Block node) {
    return steer(script.exit(Code.Block.class, node));
  }

  @Override
  protected Code enterLet(Code.Let node) {
    return steer(script.enter(Code.Let.class, node));
  }

  @Override
  protected Code exitLet(Code.Let node) {
    return steer(script.exit(Code.Let.class, node));
  }

  @Override
  protected Code enterAdd(Code.Add node) {
    return steer(script.enter(Code.Add.class, node));
  }

  @Override
  protected Code exitAdd(Code.Add node) {
    return steer(script.exit(Code.Add.class, node));
  }

  @Override
  protected Code enterOnce(Code.Once node) {
    return steer(script.enter(Code.Once.class, node));
  }

  @Override
  protected Code exitOnce(Code.Once node) {
    return steer(script.exit(Code.Once.class, node));
  }
}
