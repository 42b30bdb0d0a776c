package beside;

import java.util.List;
import org.mapstruct.Mapper;
import org.mapstruct.Mapping;
import org.mapstruct.ReportingPolicy;

/** Maps to and from nodes. The policies fail the build if a node gains a bean property. */
@Mapper(unmappedSourcePolicy = ReportingPolicy.ERROR, unmappedTargetPolicy = ReportingPolicy.ERROR)
public interface Summaries {
  record Constant(int value) {}

  record Function(String name, List<Expr> args) {}

  Constant fromNode(Expr.Lit lit);

  Expr.Lit toNode(Constant constant);

  @Mapping(target = "name", source = "name.text")
  Function fromNode(Expr.Call call);
}
