package dev.treenode.samples.language;

import dev.treenode.samples.language.Stmt.Block;
import dev.treenode.samples.language.Stmt.For;
import dev.treenode.samples.language.Stmt.While;
import java.util.stream.Stream;

/**
 * Turns {@code for (init; test; update) body} into {@code { init; while (test) { body update } }}.
 */
public final class ForToWhile extends NodeRewriter {
  @Override
  protected Stmt exitFor(For loop) {
    // The body stays a block of its own, so that its names cannot hide those of the update.
    Block body = block(Stream.of(loop.body()), loop.update().stream());
    return block(loop.init().stream(), Stream.of(new While(loop.test(), body, loop.meta())));
  }

  private static Block block(Stream<? extends Stmt> first, Stream<? extends Stmt> second) {
    return new Block(Stream.<Stmt>concat(first, second).toList());
  }
}
