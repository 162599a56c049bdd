package io.minisql.function;

import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Values;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a {@link UserAggregate} on accumulators. */
record UserAggregateFamily<S, V>(
    String name, List<DataType> parameters, DataType result, UserAggregate<S, V> aggregate)
    implements FunctionFamily {
  private static final int ESTIMATED_STATE_BYTES = 96;

  @Override
  public List<FunctionDoc> docs() {
    String types = parameters.stream().map(DataType::toString).collect(Collectors.joining(", "));
    return List.of(new FunctionDoc(name, true, List.of(name + "(" + types + ")"), "", ""));
  }

  @Override
  public @Nullable BoundAggregate bindAggregate(String called, List<DataType> types) {
    if (Overload.cost(types, parameters) == Overload.NO_MATCH) {
      return null;
    }
    return new BoundAggregate(
        name,
        parameters,
        result,
        true,
        new BoundAggregate.Accumulated(
            BoundAggregate.Accumulated.Input.VALUES,
            DataType.OPAQUE,
            () -> new States<>(this, false, true),
            () -> new States<>(this, false, false),
            () -> new States<>(this, true, true)),
        this);
  }

  private static final class States<S, V> extends Accumulator {
    private final UserAggregateFamily<S, V> definition;
    private final boolean merges;
    private final boolean givesResults;
    private final DataType input;
    private final List<@Nullable S> states = new ArrayList<>();

    States(UserAggregateFamily<S, V> definition, boolean merges, boolean givesResults) {
      this.definition = definition;
      this.merges = merges;
      this.givesResults = givesResults;
      List<DataType> types = definition.parameters;
      this.input =
          types.size() == 1
              ? types.get(0)
              : DataType.struct(types.stream().map(type -> new Field("", type)).toList());
    }

    @Override
    public void ensureGroups(int groupCount) {
      states.addAll(Collections.nCopies(Math.max(0, groupCount - states.size()), null));
    }

    @Override
    public void addLong(int group, long value) {
      addObject(group, Values.fromLong(value, input));
    }

    @Override
    public void addDouble(int group, double value) {
      addObject(group, value);
    }

    @Override
    @SuppressWarnings("unchecked") // The application vouches for its types when it registers them.
    public void addObject(int group, Object value) {
      try {
        UserAggregate<S, V> aggregate = definition.aggregate;
        if (merges) {
          states.set(group, aggregate.merge(state(group), (S) value));
        } else {
          Object row = value instanceof Object[] several ? Arrays.asList(several) : value;
          states.set(
              group,
              aggregate.add(
                  state(group), (V) Objects.requireNonNull(UserValues.toUser(row, input))));
        }
      } catch (RuntimeException e) {
        throw JavaCalls.failure(definition.name, e);
      }
    }

    @Override
    public Vector finish(int groupCount) {
      ensureGroups(groupCount);
      VectorBuilder output =
          new VectorBuilder(givesResults ? definition.result : DataType.OPAQUE, groupCount);
      try {
        for (int group = 0; group < groupCount; group++) {
          output.append(
              givesResults
                  ? UserValues.fromUser(
                      definition.aggregate.result(state(group)), definition.result)
                  : states.get(group));
        }
      } catch (RuntimeException e) {
        throw JavaCalls.failure(definition.name, e);
      }
      return output.build();
    }

    @Override
    public long retainedBytes() {
      return (long) states.size() * ESTIMATED_STATE_BYTES;
    }

    private S state(int group) {
      S state = states.get(group);
      return state == null ? definition.aggregate.state() : state;
    }
  }
}
