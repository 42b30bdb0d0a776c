package dev.treenode.samples.benchmarks.real;

import static dev.treenode.samples.benchmarks.real.Syntax.each;
import static dev.treenode.samples.benchmarks.real.Syntax.ifPresent;
import static dev.treenode.samples.benchmarks.real.Syntax.make;

import com.sun.source.tree.*;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Converts one of javac's files to the records of {@code Java.grammar}. */
final class FromJavac {
  private FromJavac() {}

  static List<Syntax> convert(List<CompilationUnitTree> files) {
    return each(files, new FromJavac()::file);
  }

  private Syntax file(CompilationUnitTree file) {
    return make(
        "CompilationUnit",
        ifPresent(
            file.getPackage(),
            t ->
                make(
                    "PackageDecl", expressions(t.getAnnotations()), t.getPackageName().toString())),
        each(
            file.getImports(),
            t -> make("Import", t.getQualifiedIdentifier().toString(), t.isStatic())),
        members(file.getTypeDecls(), false));
  }

  private Syntax declaration(ClassTree t) {
    Syntax modifiers = modifiers(t.getModifiers());
    String name = t.getSimpleName().toString();
    List<Syntax> parameters = each(t.getTypeParameters(), this::typeParameter);
    List<Syntax> interfaces = types(t.getImplementsClause());
    List<Syntax> members = members(t.getMembers(), t.getKind() == Tree.Kind.ENUM);
    return switch (t.getKind()) {
      case INTERFACE -> make("InterfaceDecl", modifiers, name, parameters, interfaces, members);
      case RECORD -> make("RecordDecl", modifiers, name, parameters, interfaces, members);
      case ENUM -> make("EnumDecl", modifiers, name, interfaces, members);
      case ANNOTATION_TYPE -> make("AnnotationDecl", modifiers, name, members);
      default ->
          make(
              "ClassDecl",
              modifiers,
              name,
              parameters,
              optionalType(t.getExtendsClause()),
              interfaces,
              members);
    };
  }

  private List<Syntax> members(List<? extends Tree> members, boolean inEnum) {
    return members.stream()
        .filter(member -> !(member instanceof EmptyStatementTree))
        .map(member -> member(member, inEnum))
        .toList();
  }

  private Syntax member(Tree tree, boolean inEnum) {
    if (tree instanceof ClassTree t) {
      return declaration(t);
    } else if (tree instanceof BlockTree t) {
      return make("Initializer", t.isStatic(), statement(t));
    } else if (tree instanceof MethodTree t) {
      return method(t);
    }
    VariableTree field = (VariableTree) tree;
    // The parser turns a constant into a field that makes an instance of the field's own type.
    if (inEnum
        && field.getInitializer() instanceof NewClassTree t
        && t.getIdentifier().toString().equals(field.getType().toString())) {
      return make(
          "EnumConstant",
          modifiers(field.getModifiers()),
          field.getName().toString(),
          expressions(t.getArguments()),
          body(t));
    }
    return variable("Field", field);
  }

  private Syntax method(MethodTree t) {
    Syntax modifiers = modifiers(t.getModifiers());
    Syntax signature =
        make(
            "Signature",
            each(t.getTypeParameters(), this::typeParameter),
            each(t.getParameters(), this::parameter),
            types(t.getThrows()));
    return t.getReturnType() == null
        ? make("Constructor", modifiers, signature, statement(t.getBody()))
        : make(
            "Method",
            modifiers,
            type(t.getReturnType()),
            t.getName().toString(),
            signature,
            ifPresent(t.getBody(), this::statement),
            optional(t.getDefaultValue()));
  }

  private Syntax variable(String record, VariableTree t) {
    return make(
        record,
        modifiers(t.getModifiers()),
        optionalType(t.getType()),
        t.getName().toString(),
        optional(t.getInitializer()));
  }

  private Syntax parameter(VariableTree t) {
    return make(
        "Parameter",
        modifiers(t.getModifiers()),
        optionalType(t.getType()),
        t.getName().toString());
  }

  private Syntax typeParameter(TypeParameterTree t) {
    return make(
        "TypeParameter",
        expressions(t.getAnnotations()),
        t.getName().toString(),
        types(t.getBounds()));
  }

  private Syntax modifiers(ModifiersTree t) {
    int flags = t.getFlags().stream().map(Modifier::name).mapToInt(String::hashCode).sum();
    return make("Modifiers", flags, expressions(t.getAnnotations()));
  }

  private List<Syntax> statements(List<? extends Tree> trees) {
    return each(trees, this::statement);
  }

  private Syntax statement(Tree tree) {
    if (tree instanceof BlockTree t) {
      return make("Block", statements(t.getStatements()));
    } else if (tree instanceof VariableTree t) {
      return variable("LocalVariable", t);
    } else if (tree instanceof ClassTree t) {
      return make("LocalClass", declaration(t));
    } else if (tree instanceof ExpressionStatementTree t) {
      return statement(t.getExpression());
    } else if (tree instanceof ExpressionTree t) {
      return make("ExprStmt", expression(t));
    } else if (tree instanceof IfTree t) {
      return make(
          "If",
          condition(t.getCondition()),
          statement(t.getThenStatement()),
          ifPresent(t.getElseStatement(), this::statement));
    } else if (tree instanceof WhileLoopTree t) {
      return make("While", condition(t.getCondition()), statement(t.getStatement()));
    } else if (tree instanceof DoWhileLoopTree t) {
      return make("DoWhile", statement(t.getStatement()), condition(t.getCondition()));
    } else if (tree instanceof ForLoopTree t) {
      return make(
          "For",
          statements(t.getInitializer()),
          optional(t.getCondition()),
          statements(t.getUpdate()),
          statement(t.getStatement()));
    } else if (tree instanceof EnhancedForLoopTree t) {
      return make(
          "ForEach",
          parameter(t.getVariable()),
          expression(t.getExpression()),
          statement(t.getStatement()));
    } else if (tree instanceof SwitchTree t) {
      return make("Switch", condition(t.getExpression()), each(t.getCases(), this::switchCase));
    } else if (tree instanceof LabeledStatementTree t) {
      return make("Labeled", t.getLabel().toString(), statement(t.getStatement()));
    } else if (tree instanceof BreakTree t) {
      return make("Break", Objects.toString(t.getLabel(), null));
    } else if (tree instanceof ContinueTree t) {
      return make("Continue", Objects.toString(t.getLabel(), null));
    } else if (tree instanceof ReturnTree t) {
      return make("Return", optional(t.getExpression()));
    } else if (tree instanceof YieldTree t) {
      return make("Yield", expression(t.getValue()));
    } else if (tree instanceof ThrowTree t) {
      return make("Throw", expression(t.getExpression()));
    } else if (tree instanceof TryTree t) {
      return make(
          "Try",
          statements(t.getResources()),
          statement(t.getBlock()),
          each(
              t.getCatches(),
              c -> make("Catch", parameter(c.getParameter()), statement(c.getBlock()))),
          ifPresent(t.getFinallyBlock(), this::statement));
    } else if (tree instanceof SynchronizedTree t) {
      return make("Synchronized", condition(t.getExpression()), statement(t.getBlock()));
    } else if (tree instanceof AssertTree t) {
      return make("Assert", expression(t.getCondition()), optional(t.getDetail()));
    } else if (tree instanceof EmptyStatementTree) {
      return make("Empty");
    }
    throw new IllegalArgumentException("No statement for " + tree.getKind() + ": " + tree);
  }

  private Syntax switchCase(CaseTree t) {
    return make(
        "Case",
        expressions(t.getExpressions()),
        statements(t.getBody() == null ? t.getStatements() : List.of(t.getBody())));
  }

  /** Leaves out the parentheses that the statement's own syntax asks for. */
  private Syntax condition(ExpressionTree tree) {
    return expression(((ParenthesizedTree) tree).getExpression());
  }

  private List<Syntax> expressions(@Nullable List<? extends Tree> trees) {
    return each(trees, this::expression);
  }

  private @Nullable Syntax optional(@Nullable Tree tree) {
    return ifPresent(tree, this::expression);
  }

  private Syntax expression(Tree tree) {
    String operator = tree.getKind().name();
    if (tree instanceof IdentifierTree t) {
      String name = t.getName().toString();
      return name.equals("this")
          ? make("This")
          : name.equals("super") ? make("Super") : make("Name", name);
    } else if (tree instanceof MemberSelectTree t) {
      return t.getIdentifier().contentEquals("class")
          ? make("ClassLiteral", type(t.getExpression()))
          : make("FieldAccess", expression(t.getExpression()), t.getIdentifier().toString());
    } else if (tree instanceof MethodInvocationTree t) {
      Syntax target =
          t.getMethodSelect() instanceof MemberSelectTree select
              ? expression(select.getExpression())
              : null;
      return make(
          "Call",
          target,
          types(t.getTypeArguments()),
          JavacTrees.nameOf(t),
          expressions(t.getArguments()));
    } else if (tree instanceof LiteralTree t) {
      return literal(t);
    } else if (tree instanceof NewClassTree t) {
      return creation(t);
    } else if (tree instanceof NewArrayTree t) {
      Syntax elements = ifPresent(t.getInitializers(), all -> make("ArrayInit", expressions(all)));
      return t.getType() == null
          ? Objects.requireNonNull(elements)
          : make("NewArray", type(t.getType()), expressions(t.getDimensions()), elements);
    } else if (tree instanceof ArrayAccessTree t) {
      return make("Index", expression(t.getExpression()), expression(t.getIndex()));
    } else if (tree instanceof AssignmentTree t) {
      return make("Assign", expression(t.getVariable()), expression(t.getExpression()));
    } else if (tree instanceof CompoundAssignmentTree t) {
      return make(
          "CompoundAssign", operator, expression(t.getVariable()), expression(t.getExpression()));
    } else if (tree instanceof UnaryTree t) {
      return t.getKind() == Tree.Kind.LOGICAL_COMPLEMENT
          ? make("Not", expression(t.getExpression()))
          : make(
              operator.endsWith("CREMENT") ? "Increment" : "Unary",
              operator,
              expression(t.getExpression()));
    } else if (tree instanceof BinaryTree t) {
      return binary(t);
    } else if (tree instanceof ConditionalExpressionTree t) {
      return make(
          "Conditional",
          expression(t.getCondition()),
          expression(t.getTrueExpression()),
          expression(t.getFalseExpression()));
    } else if (tree instanceof TypeCastTree t) {
      return make("Cast", type(t.getType()), expression(t.getExpression()));
    } else if (tree instanceof InstanceOfTree t) {
      String binding =
          t.getPattern() instanceof BindingPatternTree pattern
              ? pattern.getVariable().getName().toString()
              : null;
      return make("InstanceOf", expression(t.getExpression()), type(t.getType()), binding);
    } else if (tree instanceof LambdaExpressionTree t) {
      return lambda(t);
    } else if (tree instanceof MemberReferenceTree t) {
      return make("MethodRef", expression(t.getQualifierExpression()), t.getName().toString());
    } else if (tree instanceof SwitchExpressionTree t) {
      return make("SwitchExpr", condition(t.getExpression()), each(t.getCases(), this::switchCase));
    } else if (tree instanceof ParenthesizedTree t) {
      return make("Parens", expression(t.getExpression()));
    } else if (tree instanceof AnnotationTree t) {
      return make("Annotation", type(t.getAnnotationType()), each(t.getArguments(), this::element));
    }
    return make("TypeExpr", type(tree));
  }

  private Syntax creation(NewClassTree t) {
    return make(
        "New",
        optional(t.getEnclosingExpression()),
        type(t.getIdentifier()),
        expressions(t.getArguments()),
        body(t));
  }

  private List<Syntax> body(NewClassTree t) {
    return t.getClassBody() == null ? List.of() : members(t.getClassBody().getMembers(), false);
  }

  private Syntax lambda(LambdaExpressionTree t) {
    List<Syntax> parameters = each(t.getParameters(), this::parameter);
    if (t.getBody() instanceof ExpressionTree value) {
      return make("Lambda", parameters, expression(value));
    }
    return make("BlockLambda", parameters, statement(t.getBody()));
  }

  private Syntax element(Tree argument) {
    return argument instanceof AssignmentTree t
        ? make("Element", t.getVariable().toString(), expression(t.getExpression()))
        : make("Element", "value", expression(argument));
  }

  private Syntax binary(BinaryTree t) {
    Syntax left = expression(t.getLeftOperand());
    Syntax right = expression(t.getRightOperand());
    return switch (t.getKind()) {
      case CONDITIONAL_AND -> make("And", left, right);
      case CONDITIONAL_OR -> make("Or", left, right);
      case EQUAL_TO, NOT_EQUAL_TO, LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL ->
          make("Comparison", t.getKind().name(), left, right);
      default -> make("Binary", t.getKind().name(), left, right);
    };
  }

  private static Syntax literal(LiteralTree t) {
    return switch (t.getKind()) {
      case INT_LITERAL -> make("IntLiteral", t.getValue());
      case LONG_LITERAL -> make("LongLiteral", t.getValue().toString());
      case FLOAT_LITERAL, DOUBLE_LITERAL -> make("FloatLiteral", t.getValue().toString());
      case CHAR_LITERAL -> make("CharLiteral", t.getValue().toString());
      case STRING_LITERAL -> make("StringLiteral", t.getValue());
      case BOOLEAN_LITERAL -> make("BooleanLiteral", t.getValue());
      default -> make("NullLiteral");
    };
  }

  private List<Syntax> types(List<? extends Tree> trees) {
    return each(trees, this::type);
  }

  private @Nullable Syntax optionalType(@Nullable Tree tree) {
    return ifPresent(tree, this::type);
  }

  private Syntax type(Tree tree) {
    if (tree instanceof IdentifierTree t) {
      return make("NamedType", t.getName().toString());
    } else if (tree instanceof PrimitiveTypeTree) {
      return make("PrimitiveType", tree.toString());
    } else if (tree instanceof MemberSelectTree t) {
      return make("QualifiedType", type(t.getExpression()), t.getIdentifier().toString());
    } else if (tree instanceof ParameterizedTypeTree t) {
      return make("GenericType", type(t.getType()), types(t.getTypeArguments()));
    } else if (tree instanceof ArrayTypeTree t) {
      return make("ArrayType", type(t.getType()));
    } else if (tree instanceof WildcardTree t) {
      return make("Wildcard", t.getKind() != Tree.Kind.SUPER_WILDCARD, optionalType(t.getBound()));
    } else if (tree instanceof UnionTypeTree t) {
      return make("UnionType", types(t.getTypeAlternatives()));
    } else if (tree instanceof IntersectionTypeTree t) {
      return make("IntersectionType", types(t.getBounds()));
    } else if (tree instanceof AnnotatedTypeTree t) {
      return make("AnnotatedType", expressions(t.getAnnotations()), type(t.getUnderlyingType()));
    }
    throw new IllegalArgumentException("No type for " + tree.getKind() + ": " + tree);
  }
}
