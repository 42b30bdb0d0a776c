package serialization;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.treenode.TreeNodeClass;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

@JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS, property = "is")
@TreeNodeClass
sealed interface Expr extends ExprOps, Serializable {}

record Lit(int value) implements Expr {}

@TreeNodeClass
record Call(String name, List<Expr> args, Map<String, Expr> named) implements Expr, CallOps {}

public class Check {
  public static void run() throws Exception {
    Expr call =
        new Call("f", List.of(new Lit(0)), Map.of("k", new Lit(0)))
            .transformUp(Lit.class, lit -> new Lit(1));

    ObjectMapper mapper = new ObjectMapper();
    mapper.setTypeFactory(mapper.getTypeFactory().withClassLoader(Check.class.getClassLoader()));
    String json = mapper.writeValueAsString(call);
    assertThat(json.replace('"', '\''))
        .isEqualTo(
            "{'is':'.Call','name':'f','args':[{'is':'.Lit','value':1}],'named':{'k':{'is':'.Lit','value':1}}}");
    assertThat(mapper.readValue(json, Expr.class)).isEqualTo(call);

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(call);
    }
    assertThat(bytes.toString("ISO-8859-1")).doesNotContain("treenode");
    assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
        .isEqualTo(call);
  }
}
