package io.minisql.plan;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.GetField;
import io.minisql.expression.NamedExpression;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.type.TypeKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a name of the form {@code [scope.]column[.field...]} means among some columns. */
public final class ColumnLookup {
  /** Leads the qualifier of a column that only a qualified name finds. No real name is empty. */
  private static final String QUALIFIED_ONLY = "";

  private final List<Attribute> columns;
  private final Map<String, List<Attribute>> byFoldedName = new HashMap<>();

  public ColumnLookup(List<Attribute> columns) {
    this.columns = columns;
    for (Attribute column : columns) {
      byFoldedName
          .computeIfAbsent(Resolver.fold(column.name()), name -> new ArrayList<>(1))
          .add(column);
    }
  }

  /**
   * The column out of reach of {@code *} and of its bare name, as each side's key is after USING.
   */
  public static Attribute hide(Attribute column) {
    return column.withQualifier(
        Stream.concat(Stream.of(QUALIFIED_ONLY), column.qualifier().stream()).toList());
  }

  public static boolean isHidden(Attribute column) {
    return !column.qualifier().isEmpty() && column.qualifier().get(0).equals(QUALIFIED_ONLY);
  }

  /** The columns that {@code qualifier.*} stands for. */
  public static List<Attribute> inScope(
      List<Attribute> columns, List<String> qualifier, Resolver resolver) {
    return columns.stream()
        .filter(column -> isInScope(column, qualifier, resolver))
        .map(ColumnLookup::use)
        .toList();
  }

  /** A STRUCT's member by name. */
  public static Expression field(Expression struct, String name, Resolver resolver) {
    DataType type = struct.dataType();
    if (!type.is(TypeKind.STRUCT)) {
      throw SqlError.TYPE_MISMATCH.with(
          "Cannot take the field \"" + name + "\" of " + type + ", which is no STRUCT");
    }
    List<String> names = type.fields().stream().map(Field::name).toList();
    int ordinal = names.indexOf(name);
    for (int i = 0; ordinal < 0 && i < names.size(); i++) {
      ordinal = resolver.matches(names.get(i), name) ? i : -1;
    }
    if (ordinal < 0) {
      throw SqlError.UNKNOWN_FIELD.with(name, type).suggesting(name, names);
    }
    return new GetField(struct, ordinal);
  }

  /**
   * The column, or an alias of the field. The longest scope that fits a column is the one meant.
   */
  public Optional<NamedExpression> resolve(List<String> nameParts, Resolver resolver) {
    for (int scope = nameParts.size() - 1; scope >= 0; scope--) {
      Attribute column = find(nameParts.subList(0, scope), nameParts.get(scope), resolver);
      if (column != null) {
        Expression value = column;
        for (String name : nameParts.subList(scope + 1, nameParts.size())) {
          value = field(value, name, resolver);
        }
        return Optional.of(
            value instanceof GetField member ? new Alias(member, member.field().name()) : column);
      }
    }
    return Optional.empty();
  }

  /** The column for each of a schema's fields. */
  List<Attribute> resolve(Schema schema, Resolver resolver) {
    List<Attribute> found = new ArrayList<>();
    for (Field field : schema.fields()) {
      Attribute column = find(List.of(), field.name(), resolver);
      if (column == null) {
        throw SqlError.UNKNOWN_COLUMN
            .with(field.name())
            .suggesting(field.name(), columns.stream().map(Attribute::name).toList());
      }
      found.add(column);
    }
    return found;
  }

  private @Nullable Attribute find(List<String> qualifier, String name, Resolver resolver) {
    // An application's own resolver may match names that differ in more than case.
    boolean indexed = resolver == Resolver.CASE_INSENSITIVE || resolver == Resolver.CASE_SENSITIVE;
    Set<Attribute> matches = new LinkedHashSet<>();
    for (Attribute column :
        indexed ? byFoldedName.getOrDefault(Resolver.fold(name), List.of()) : columns) {
      if (resolver.matches(column.name(), name) && isInScope(column, qualifier, resolver)) {
        matches.add(column);
      }
    }
    if (matches.size() > 1) {
      return exactSpelling(matches, name);
    }
    return matches.isEmpty() ? null : use(matches.iterator().next());
  }

  /** One table may have both "a" and "A", and only the spelling can tell those apart. */
  private static Attribute exactSpelling(Set<Attribute> matches, String name) {
    List<Attribute> exact = matches.stream().filter(column -> column.name().equals(name)).toList();
    if (exact.size() == 1
        && matches.stream()
            .allMatch(column -> column.qualifier().equals(exact.get(0).qualifier()))) {
      return use(exact.get(0));
    }
    throw SqlError.AMBIGUOUS_COLUMN.with(
        name,
        matches.stream().map(ColumnLookup::qualifiedName).collect(Collectors.joining(" or ")));
  }

  /** The column's name after that of its table, if it has one. */
  public static String qualifiedName(Attribute column) {
    List<String> qualifier = use(column).qualifier();
    return qualifier.isEmpty()
        ? column.name()
        : qualifier.get(qualifier.size() - 1) + "." + column.name();
  }

  private static boolean isInScope(Attribute column, List<String> written, Resolver resolver) {
    int skipped = column.qualifier().size() - written.size();
    if (written.isEmpty() || skipped < 0) {
      return written.isEmpty() && !isHidden(column);
    }
    for (int i = 0; i < written.size(); i++) {
      if (!resolver.matches(column.qualifier().get(skipped + i), written.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** A copy that is not hidden, and is free to take the place in the SQL of its new use. */
  private static Attribute use(Attribute column) {
    List<String> qualifier = column.qualifier();
    return column.withQualifier(
        isHidden(column) ? qualifier.subList(1, qualifier.size()) : qualifier);
  }
}
