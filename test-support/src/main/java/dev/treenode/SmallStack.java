package dev.treenode;

import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Runs a test's work on a thread with a 256 KB stack. A failure there is the cause of one here. */
public final class SmallStack {
  private SmallStack() {}

  public static <T> T onSmallStack(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    new Thread(null, task, "small stack", 256 * 1024).start();
    return task.get();
  }

  public static void runOnSmallStack(Runnable work) throws Exception {
    onSmallStack(Executors.callable(work));
  }
}
