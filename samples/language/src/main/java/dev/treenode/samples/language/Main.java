package dev.treenode.samples.language;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints a program as the passes leave it, and then runs it. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(args, System.out, System.err));
  }

  static int run(String[] args, PrintStream out, PrintStream err) {
    if (args.length != 1) {
      err.println("Expected one argument: the program's file");
      return 2;
    }
    try {
      Stmt program = Passes.runAll(Parser.parse(Files.readString(Path.of(args[0]))));
      out.print(Printer.print(program));
      Evaluator.run(program, value -> out.println("// prints " + value));
      return 0;
    } catch (SourceException e) {
      err.println(args[0] + ", " + e.getMessage());
    } catch (IOException e) {
      err.println("Cannot read " + args[0] + ": " + e);
    }
    return 1;
  }
}
