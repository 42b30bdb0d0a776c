package extension;

import java.util.List;
import library.Input;
import library.Limit;
import library.Plan;
import library.Scan;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Input limited = new Input("other", new Limit(5, new Scan("b")));
    Plan plan = new Limit(10, new Join(new Scan("a"), List.of(limited)));
    System.out.println(plan.map(Plan::nodeName));
    System.out.println(plan.withoutLimits().map(Plan::nodeName));
    System.out.println(plan.collect(Scan.class, Scan::table));
  }
}
