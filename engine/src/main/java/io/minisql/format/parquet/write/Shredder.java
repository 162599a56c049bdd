package io.minisql.format.parquet.write;

import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.Flavor;
import io.minisql.type.TypeKind;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the nested values of one type apart into leaves. */
final class Shredder {
  private final DataType type;
  private final List<Shredder> members = new ArrayList<>();

  /** The repetition level of an element after the first, if this is a list. */
  private final int listDepth;

  /** What a value that is not NULL adds to the definition level. */
  private final int presence;

  private final VectorBuilder values;
  private final IntStream.Builder repetitions = IntStream.builder();
  private final IntStream.Builder definitions = IntStream.builder();

  private Shredder(DataType type, int enclosingLists, boolean optional) {
    this.type = type;
    this.listDepth = enclosingLists + (isList() ? 1 : 0);
    this.presence = optional ? 1 : 0;
    this.values = new VectorBuilder(type, 0);
    if (type.carrier() == Carrier.OBJECT) {
      type.fields().forEach(field -> members.add(new Shredder(field.type(), listDepth, true)));
    }
    if (type.is(Flavor.MAP)) {
      // Neither an entry nor its key can be NULL, so the file has no level for them.
      Shredder entry = new Shredder(type.element(), listDepth, false);
      entry.members.set(0, new Shredder(type.key(), listDepth, false));
      members.set(0, entry);
    }
  }

  /** The leaves of a column, in the order of the file's schema. */
  static List<Leaf> leaves(DataType type, Vector column) {
    if (type.carrier() != Carrier.OBJECT) {
      return List.of(new Leaf(type, column, null, null));
    }
    Shredder root = new Shredder(type, 0, true);
    for (int row = 0; row < column.size(); row++) {
      root.add(column.get(row, type), 0, 0);
    }
    List<Leaf> leaves = new ArrayList<>();
    root.collect(leaves);
    return leaves;
  }

  private boolean isList() {
    return type.is(TypeKind.ARRAY);
  }

  /** The definition level counts what is present around the value. */
  private void add(@Nullable Object value, int repetition, int definition) {
    if (members.isEmpty()) {
      values.append(value);
      repetitions.add(repetition);
      definitions.add(value == null ? definition : definition + presence);
    } else if (value == null) {
      members.forEach(member -> member.add(null, repetition, definition));
    } else if (isList()) {
      addElements((List<?>) value, repetition, definition + presence);
    } else {
      for (int i = 0; i < members.size(); i++) {
        members.get(i).add(((List<?>) value).get(i), repetition, definition + presence);
      }
    }
  }

  private void addElements(List<?> elements, int repetition, int definition) {
    Shredder element = members.get(0);
    if (elements.isEmpty()) {
      element.add(null, repetition, definition);
    }
    for (int i = 0; i < elements.size(); i++) {
      element.add(elements.get(i), i == 0 ? repetition : listDepth, definition + 1);
    }
  }

  private void collect(List<Leaf> leaves) {
    if (members.isEmpty()) {
      leaves.add(
          new Leaf(
              type, values.build(), repetitions.build().toArray(), definitions.build().toArray()));
    }
    members.forEach(member -> member.collect(leaves));
  }
}
