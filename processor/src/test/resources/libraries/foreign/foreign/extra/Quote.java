package foreign.extra;

import foreign.Doc;
import java.util.Optional;

public final class Quote extends Doc {
  private final Doc quoted;
  public Quote(Place place, Doc quoted) { super(Optional.of(place)); this.quoted = quoted; }
  public Doc getQuoted() { return quoted; }
}
