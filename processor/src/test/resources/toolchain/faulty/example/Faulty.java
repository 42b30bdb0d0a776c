package example;

import dev.treenode.spi.Generated;

@Generated
final class Faulty {
  String name() {
    int spare = 0;
    return null;
  }
}
