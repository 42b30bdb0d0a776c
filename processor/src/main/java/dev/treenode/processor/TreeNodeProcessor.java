package dev.treenode.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Lowering;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.read.LoweringReader;
import dev.treenode.processor.read.UnitReader;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.SourceName;
import dev.treenode.processor.types.Subtypes;
import dev.treenode.processor.write.SourceFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/**
 * The entry point for the compiler. It reads each type that is marked {@code @TreeNodeClass} or
 * {@code @Lowering}, and writes its files, or postpones it until the types that it needs exist.
 */
@AutoService(Processor.class)
public final class TreeNodeProcessor extends AbstractProcessor {
  private final Set<SourceName> waiting = new TreeSet<>();
  private final Set<SourceName> sources = new TreeSet<>();

  private final Map<String, Output.Written> generatedFor = new HashMap<>();
  private final Set<ClassName> markers = new HashSet<>();

  /** For the compiler. */
  public TreeNodeProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // All are claimed, or -Xlint:processing would warn about them.
    return Set.of(
        Names.TREE_NODE_CLASS.canonicalName(),
        Names.NOT_CHILD.canonicalName(),
        Names.REBUILD.canonicalName(),
        Names.METADATA.canonicalName(),
        Names.LOWERING.canonicalName(),
        Names.GENERATED.canonicalName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // They are ours, and unclaimed ones draw a warning.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Elements elements = processingEnv.getElementUtils();
    ElementFilter.typesIn(round.getRootElements()).forEach(type -> sources.add(nameOf(type)));
    Map<SourceName, TypeElement> types = typesOf(annotations, round);
    // After an error the rounds are cut short, so what is still awaited is no fault of its own.
    if (types.isEmpty() || (round.processingOver() && round.errorRaised())) {
      return true;
    }
    boolean mayWait = !round.processingOver() && !hasOnlyMarker(round);
    Output output = new Output(processingEnv, generatedFor);
    UnitReader reader =
        new UnitReader(
            elements,
            new Subtypes(
                () ->
                    sources.stream()
                        .flatMap(name -> Stream.ofNullable(name.find(elements)))
                        .toList(),
                type -> sources.contains(nameOf(type)) || output.hasClassFile(type)));

    Set<Problem> problems = new LinkedHashSet<>();
    for (TypeElement type : types.values()) {
      guarded(type, problems, () -> problems.addAll(process(type, reader, output, mayWait)));
    }
    if (waiting.size() == types.size()) {
      TypeElement first = types.values().iterator().next();
      guarded(first, problems, () -> problems.addAll(output.write(first, nextMarker(first))));
    }
    for (Problem problem : problems) {
      processingEnv
          .getMessager()
          .printMessage(Diagnostic.Kind.ERROR, problem.message(), problem.element());
    }
    return true;
  }

  /** Returns the types that waited for this round, and those that are new in it. */
  private Map<SourceName, TypeElement> typesOf(
      Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Map<SourceName, TypeElement> types = new TreeMap<>();
    for (SourceName name : waiting) {
      types.put(name, Objects.requireNonNull(name.find(processingEnv.getElementUtils())));
    }
    waiting.clear();
    for (TypeElement annotation : annotations) {
      if (Declarations.is(annotation, Names.TREE_NODE_CLASS)
          || Declarations.is(annotation, Names.LOWERING)) {
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
          types.put(nameOf(type), type);
        }
      }
    }
    return types;
  }

  private List<Problem> process(TypeElement type, UnitReader reader, Output output, boolean mayWait)
      throws IOException {
    List<Problem> problems = new ArrayList<>();
    Supplier<List<JavaFile>> files;
    if (Declarations.has(type, Names.LOWERING)) {
      Lowering lowering =
          new LoweringReader(reader, processingEnv.getElementUtils()).read(type, problems);
      files =
          () ->
              List.of(
                  SourceFiles.baseOf(
                      ClassName.get(type), type.getTypeParameters().size(), lowering));
    } else {
      Unit unit = reader.read(type, problems);
      files = () -> SourceFiles.of(unit);
    }
    if (mayWait && problems.stream().anyMatch(Problem::mayResolveLater)) {
      waiting.add(nameOf(type));
      return List.of();
    }
    // Written even after an error, so that "cannot find symbol" does not bury it.
    problems.addAll(output.write(type, files.get()));
    return problems;
  }

  /**
   * A round without a new file makes the next one the last, and javac reports each use of a type
   * generated that late as an error. So one missing import would be buried under every use of the
   * family's {@code Ops}. An empty type keeps the next round an ordinary one.
   */
  private List<JavaFile> nextMarker(TypeElement origin) {
    ClassName support = Names.support(ClassName.get(origin));
    ClassName name = support.peerClass(support.simpleName() + "_Waiting" + markers.size());
    markers.add(name);
    return List.of(SourceFiles.marker(name));
  }

  /** Whether no processor had anything to generate in the round before. */
  private boolean hasOnlyMarker(RoundEnvironment round) {
    return round.getRootElements().stream()
        .allMatch(
            root -> root instanceof TypeElement type && markers.contains(ClassName.get(type)));
  }

  private SourceName nameOf(TypeElement type) {
    return SourceName.of(type, processingEnv.getElementUtils());
  }

  private interface Step {
    void run() throws IOException;
  }

  private static void guarded(TypeElement type, Set<Problem> problems, Step step) {
    try {
      step.run();
    } catch (IOException e) {
      // What stops one file stops them all.
      if (problems.stream().noneMatch(problem -> problem.kind() == Message.CANNOT_WRITE)) {
        problems.add(Message.CANNOT_WRITE.at(type, type, String.valueOf(e.getMessage())));
      }
    } catch (RuntimeException e) {
      problems.add(Message.INTERNAL.at(type, type, e));
    }
  }
}
