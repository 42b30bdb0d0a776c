package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BadInputTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'@type':'Mul'} | : unknown type 'Mul'; expected a registered kind of Expr
          {'@type':'java.lang.ProcessBuilder'} | : unknown type 'java.lang.ProcessBuilder'; expected a registered kind of Expr
          {'@type':'Assign','target':{'@type':'var'}} | .target: unknown type 'var'; expected one of Var
          {'@type':'Assign','target':{'@type':'Lit','value':1}} | .target: expected Expr.Name, but found Expr.Lit
          {'@type':'Block','body':[]} | : expected Expr, but found Stmt.Block
          {'@type':7} | .@type: expected a string, but found a whole number
          {'value':1} | : the object has no '@type' that names a registered kind of Expr
          {} | : the object has no '@type' that names a registered kind of Expr
          [] | : expected an object, but found an array
          {'@type':'Add','left':null} | : Add lacks its component 'right'
          {'@type':'Lit','value':1,'size':2} | : Lit has no component 'size'; it has value
          {'@type':'Lit','value':1,'value':2} | : 'value' is given twice
          {'@type':'Lit','value':1,'@type':'Var'} | : Lit has no component '@type'; it has value
          {'value':1,'@type':3,'@type':'Lit'} | : '@type' must be given once, as the name of a type
          {'@type':'Lit','value':null} | .value: expected int, but found null
          {'@type':'Lit','value':1.5} | .value: expected int, but found a decimal number
          {'@type':'Lit','value':''} | .value: expected int, but found a string
          {'@type':'Scalars','tiny':200} | .tiny: expected byte, but found a whole number
          {'@type':'Scalars','longs':[1,1]} | .longs[1]: this element or key is equal to an earlier one
          {'@type':'Bool','@value':'MAYBE'} | .@value: Bool has no constant 'MAYBE'
          {'@type':'Bool','@value':null} | : '@value' cannot be null
          {'@type':'Call','name':'f','args':{}} | .args: expected an array, but found an object
          {'@type':'Call','name':'f','args':[null,3]} | .args[1]: expected an object with a '@type', but found a whole number
          {'@type':'Shapes','named':{'a':null,'a':null}} | .named: 'a' is given twice
          {'@type':'Shapes','sorted':[[1,[]],[1,[]]]} | .sorted[1]: this element or key is equal to an earlier one
          {'@type':'Shapes','entry':['k']} | .entry[1]: expected a value, but found the end of the array
          {'@type':'Var','name':''} | : Var refused its components: java.lang.IllegalArgumentException: a name cannot be empty
          {'@type':'Var','name':'x','meta':{'line':1}} | .meta: give both 'line' and 'position', or neither
          {'@type':'Var','name':'x','meta':{'tags':{'cost':1}}} | .meta.tags.cost: this tag is not registered. Add it with TreeModule.withTags.
          {'@type':'Any','value':{'@type':'java.io.File','@value':'x'}} | .value: unknown type 'java.io.File'; expected a registered kind of Object
          {'@type':'Any','value':{'@type':'Call'}} | .value: the type 'Call' could be Stmt.Call or Expr.Call
          {'@type':'Add','left':{'@type':'Lit','value' | .left: the input ends too soon
          {'left':{'@type':'Lit' | : the input ends too soon
          {'@type':'Use','declaration':{'@ref':1}} | .declaration: no earlier entry of '@nodes' has the id 1, so the reference is dangling, cyclic or out of order
          {'@nodes':[{'id':1,'node':{'@type':'Use','declaration':{'@ref':1}}}]} | .@nodes[0].node.declaration: no earlier entry of '@nodes' has the id 1, so the reference is dangling, cyclic or out of order
          {'@nodes':[{'id':1,'node':{'@type':'Scan','table':''}}],'@root':{'@ref':1}} | .@root: expected Expr, but found Plan.Scan
          {'@nodes':[{'id':1,'node':{'@type':'Nothing'}},{'id':1,'node':{'@ref':1}}]} | .@nodes[1]: an earlier entry also has the id 1
          {'@nodes':[{'id':1}]} | .@nodes[0]: the entry has no 'node'
          {'@nodes':[]} | : there is no tree in '@root'
          {'@version':2} | .@version: the format has version 2, and this release reads only 1
          """)
  void theErrorNamesThePathAndTheCause(String input, String error) {
    assertThat(Encoding.readError(input, Expr.class))
        .isEqualTo("Cannot read Expr" + error.replaceFirst("^\\.", " at "));
  }

  @Test
  void aSlotForAnyTreeNodeTakesNoNodeWithoutTheSupertype() {
    assertThat(
            Encoding.readError("{'@type':'Held','node':{'@type':'Block','body':[]}}", Stmt.class))
        .isEqualTo("Cannot read Stmt at node: expected TreeNode, but found Stmt.Block");
  }

  @Test
  void aLenientMapperStillDropsNothing() {
    Saver lenient = Encoding.JSON.mapper.with(Setting.LENIENT);

    assertThat(lenient.readError("{'@type':'Nothing','x':1}", Expr.class))
        .contains("Nothing has no component 'x'");
  }

  @ParameterizedTest
  @EnumSource
  void aFileCutAnywhereIsRefused(Encoding encoding) throws IOException {
    byte[] saved = encoding.mapper.writeValueAsBytes(everything());
    for (int length = 0; length < saved.length; length++) {
      byte[] cut = Arrays.copyOf(saved, length);
      Exception failure =
          assertThrows(Exception.class, () -> encoding.mapper.readValue(cut, Stmt.class));
      assertThat(encoding.mapper.isJacksons(failure)).isTrue();
    }
  }

  private static Stmt everything() {
    return new Stmt.Block(List.of(Samples.ordinary(), new Stmt.Call(Samples.doubled(3))));
  }

  @ParameterizedTest
  @EnumSource
  void damagedBytesGiveATreeOrOneError(Encoding encoding) throws IOException {
    byte[] saved = encoding.mapper.writeValueAsBytes(everything());
    Random random = new Random(3);
    int accepted = 0;
    for (int i = 0; i < 2_000; i++) {
      byte[] damaged = saved.clone();
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        // The first bytes are the encoding's header, which Jackson reads before any module.
        int at = 4 + random.nextInt(saved.length - 24);
        switch (random.nextInt(3)) {
          case 0 -> damaged[at] = (byte) random.nextInt(256);
          case 1 -> damaged[at] ^= (byte) (1 << random.nextInt(8));
          default ->
              System.arraycopy(
                  saved, random.nextInt(saved.length - 20), damaged, at, random.nextInt(20));
        }
      }
      accepted += isReadWholeOrRefused(encoding.mapper, damaged) ? 1 : 0;
    }
    assertThat(accepted).isGreaterThan(10);
    assertThat(accepted).isLessThan(1_000);
  }

  @Test
  void wellFormedEditsGiveATreeOrOneError() throws IOException {
    Saver mapper = Encoding.JSON.mapper;
    ObjectMapper editor = new ObjectMapper();
    JsonNode saved = editor.readTree(mapper.writeValueAsBytes(everything()));
    Random random = new Random(4);
    int accepted = 0;
    for (int i = 0; i < 2_000; i++) {
      JsonNode edited = saved.deepCopy();
      List<JsonNode> values = new ArrayList<>(List.of(edited));
      for (int j = 0; j < values.size(); j++) {
        values.get(j).forEach(values::add);
      }
      JsonNode other = values.get(random.nextInt(values.size())).deepCopy();
      values.removeIf(JsonNode::isEmpty);
      JsonNode target = values.get(random.nextInt(values.size()));
      int index = random.nextInt(target.size());
      if (target instanceof ObjectNode object) {
        String name = List.copyOf(object.properties()).get(index).getKey();
        JsonNode removed = object.remove(name);
        object.set(
            random.nextInt(8) == 0 ? "@ref" : name, random.nextInt(4) == 0 ? removed : other);
      } else {
        ((ArrayNode) target).insert(index, other);
      }
      accepted += isReadWholeOrRefused(mapper, editor.writeValueAsBytes(edited)) ? 1 : 0;
    }
    assertThat(accepted).isGreaterThan(200);
    assertThat(accepted).isLessThan(1_700);
  }

  /** Returns whether input is accepted. If so, its tree must survive another round trip. */
  private static boolean isReadWholeOrRefused(Saver mapper, byte[] input) throws IOException {
    Stmt tree;
    try {
      tree = mapper.readValue(input, Stmt.class);
    } catch (IOException | RuntimeException e) {
      String problem = mapper.problemOfReading(e);
      assertThat(problem).containsMatch("^(Cannot read Stmt|Trailing token)");
      assertThat(problem).doesNotContain("ClassCastException");
      return false;
    }
    // Damage may have made half a surrogate pair, which only JSON can hold.
    Saver json = Encoding.JSON.mapper;
    assertThat(json.writeValueAsString(Encoding.JSON.roundTrip(tree, Stmt.class)))
        .isEqualTo(json.writeValueAsString(tree));
    return true;
  }
}
