package dev.treenode.processor;

import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Puts each error where the user will see it, and reports a cause in a jar only once. */
final class Reporter {
  private final Messager messager;
  private final Sources sources;
  private final boolean hidesRecords;
  private final Set<Object> reported = new HashSet<>();

  Reporter(ProcessingEnvironment environment, Sources sources) {
    messager = environment.getMessager();
    this.sources = sources;
    // Eclipse's compiler has no place for an error on a record or on a record component.
    hidesRecords = environment.getClass().getName().startsWith("org.eclipse.jdt.");
  }

  /** Reports the errors that were found in reading an annotated type. */
  void report(TypeElement annotated, List<Problem> problems) {
    for (Problem problem : distinct(problems)) {
      Element place = placeOf(problem, annotated).orElse(annotated);
      boolean isInJar = sources.isInJar(problem.element());
      // What stops one file stops them all, and several families may meet one fault.
      Object key =
          problem.kind() == Message.CANNOT_WRITE
              ? problem.kind()
              : List.of(isInJar ? place : problem.element(), problem.message());
      if (reported.add(key)) {
        String advice = isInJar ? problem.kind().adviceForJar() : "";
        messager.printMessage(Diagnostic.Kind.ERROR, problem.message() + advice, place);
      }
    }
  }

  /** Keeps each error that has a line of its own, and of the others the first for each cause. */
  List<Problem> distinct(List<Problem> problems) {
    Set<Object> causes = new HashSet<>();
    return problems.stream()
        .distinct()
        .filter(each -> !sources.isInJar(each.element()) || causes.add(each.cause()))
        .toList();
  }

  /** Whether all these errors would be shown. */
  boolean canPlace(TypeElement annotated, List<Problem> problems) {
    return problems.stream().allMatch(problem -> placeOf(problem, annotated).isPresent());
  }

  private Optional<Element> placeOf(Problem problem, TypeElement annotated) {
    return Stream.of(problem.element(), problem.adapter(), annotated)
        .filter(each -> each != null && sources.contains(each))
        .flatMap(
            each ->
                Stream.<Element>iterate(
                    each,
                    inner -> !(inner instanceof PackageElement),
                    Element::getEnclosingElement))
        .filter(this::isShown)
        .findFirst();
  }

  private boolean isShown(Element element) {
    Element outer = element.getEnclosingElement();
    return !hidesRecords
        || !(element.getKind() == ElementKind.RECORD
            || (!(element instanceof TypeElement)
                && outer != null
                && outer.getKind() == ElementKind.RECORD));
  }
}
