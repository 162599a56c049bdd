package io.minisql;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.RunnableCommand;
import io.minisql.plan.statement.Statement;
import io.minisql.source.StatementContext;
import io.minisql.type.DataType;
import io.minisql.type.Schema;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A parsed statement that can run many times, and keeps its plans for as long as they hold. */
public final class PreparedQuery {
  /** Each mix of parameter types, NULL among them, has a plan of its own. */
  private static final int KEPT_PLANS = 8;

  private static final Set<SqlError> NAME_ERRORS =
      EnumSet.of(
          SqlError.UNKNOWN_TABLE,
          SqlError.UNKNOWN_COLUMN,
          SqlError.AMBIGUOUS_COLUMN,
          SqlError.UNKNOWN_FUNCTION);

  private final Session session;
  private final LogicalPlan logical;
  private final int parameterCount;
  private final RecentlyUsed<List<DataType>, KeptPlan> plans = new RecentlyUsed<>(KEPT_PLANS);
  private volatile List<Object> checkedVersion = List.of();

  PreparedQuery(Session session, LogicalPlan logical, int parameterCount) {
    this.session = session;
    this.logical = logical;
    this.parameterCount = parameterCount;
  }

  /** Starts from the plan that a query already has. */
  PreparedQuery(Session session, QueryExecution planned) {
    this(session, planned.logical(), 0);
    if (!(logical instanceof Statement)) {
      Transactions transactions = session.transactions();
      plans.put(
          List.of(),
          Stage.run(() -> transactions.whilePlanning(planned.context(), () -> KeptPlan.of(planned))));
    }
  }

  public int parameterCount() {
    return parameterCount;
  }

  /** Throws if the statement names a table, column or function that does not exist. */
  public void checkNames() {
    List<Object> version = session.planningVersion();
    if (version.equals(checkedVersion)) {
      return;
    }
    try {
      schema(Collections.nCopies(parameterCount, BoundValue.NULL));
    } catch (MiniSqlException failure) {
      // Any other error may be due to the values that are still missing.
      if (NAME_ERRORS.contains(failure.error())) {
        throw failure;
      }
    }
    checkedVersion = version;
  }

  /** The columns that a run with these parameters would give. Nothing runs. */
  public Schema schema(List<BoundValue> parameters) {
    try (StatementContext context = newContext(parameters)) {
      return new QueryExecution(session, logical, ParameterSlots.types(parameters), context)
          .analyzed()
          .schema();
    }
  }

  /** A new run, which does nothing until it is read: its caller can arrange to stop it first. */
  public QueryResult execute(List<BoundValue> parameters) {
    StatementContext context = newContext(parameters);
    List<DataType> types = ParameterSlots.types(parameters);
    Supplier<KeptPlan> planning = () -> plan(types, context);
    StatementRun run =
        logical instanceof Statement
            ? new CommandRun(session.transactions(), context, planning)
            : new QueryRun(session.transactions(), context, planning);
    QueryResult result = new QueryResult(session, context, run);
    session.resultOpened(result);
    return result;
  }

  private KeptPlan plan(List<DataType> types, StatementContext context) {
    List<Object> version = session.planningVersion(context);
    KeptPlan plan = plans.get(types);
    if (plan == null || !plan.suits(version, context)) {
      QueryExecution query = new QueryExecution(session, logical, types, context);
      plan = KeptPlan.of(query);
      if (!query.readParameterValues() && !(query.analyzed() instanceof RunnableCommand)) {
        plans.put(types, plan);
      }
    }
    return plan;
  }

  private StatementContext newContext(List<BoundValue> parameters) {
    if (parameters.size() < parameterCount) {
      throw SqlError.PARAMETER_NOT_SET.with(parameters.size() + 1);
    }
    return new StatementContext(session.settings(), ParameterSlots.values(parameters));
  }
}
