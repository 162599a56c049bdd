package io.minisql.catalog;

import io.minisql.error.SqlError;
import io.minisql.plan.Resolver;
import io.minisql.plan.View;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The schemas and views that all sessions of a database see. Names match without case. */
public final class SharedCatalog {
  public static final String DEFAULT_SCHEMA = "PUBLIC";

  private record Namespace(String name, Map<String, View> views) {
    Namespace(String name) {
      this(name, new TreeMap<>());
    }
  }

  private final Map<String, Namespace> schemas = new TreeMap<>();
  private final AtomicLong version = new AtomicLong();

  public SharedCatalog() {
    schemas.put(DEFAULT_SCHEMA, new Namespace(DEFAULT_SCHEMA));
  }

  long version() {
    return version.get();
  }

  synchronized List<String> schemaNames() {
    return schemas.values().stream().map(Namespace::name).toList();
  }

  /** The schema's name as it was declared. */
  synchronized String schemaName(String name) {
    return schema(name).name();
  }

  synchronized void createSchema(String name, boolean ifNotExists) {
    if (schemas.putIfAbsent(Resolver.fold(name), new Namespace(name)) == null) {
      version.incrementAndGet();
    } else if (!ifNotExists) {
      throw SqlError.SCHEMA_EXISTS.with(name);
    }
  }

  synchronized void dropSchema(String name, boolean ifExists, boolean cascade) {
    String key = Resolver.fold(name);
    if (ifExists && !schemas.containsKey(key)) {
      return;
    }
    if (key.equals(DEFAULT_SCHEMA)) {
      throw SqlError.SCHEMA_IN_USE.with(name, "it is the default schema");
    }
    if (!schema(name).views().isEmpty() && !cascade) {
      throw SqlError.SCHEMA_IN_USE
          .with(name, "it is not empty")
          .hint("Add CASCADE to drop its views too.");
    }
    schemas.remove(key);
    version.incrementAndGet();
  }

  synchronized @Nullable View find(String schema, String name) {
    Namespace found = schemas.get(Resolver.fold(schema));
    return found == null ? null : found.views().get(Resolver.fold(name));
  }

  synchronized List<View> views(String schema) {
    return List.copyOf(schema(schema).views().values());
  }

  /** Returns false if the name is taken and may not be replaced. */
  synchronized boolean add(String schema, View view, boolean replace) {
    Map<String, View> views = schema(schema).views();
    String key = Resolver.fold(view.name().name());
    if (!replace && views.containsKey(key)) {
      return false;
    }
    views.put(key, view);
    version.incrementAndGet();
    return true;
  }

  synchronized void remove(String schema, String name) {
    schema(schema).views().remove(Resolver.fold(name));
    version.incrementAndGet();
  }

  private Namespace schema(String name) {
    Namespace schema = schemas.get(Resolver.fold(name));
    if (schema == null) {
      throw SqlError.UNKNOWN_SCHEMA.with(name).suggesting(name, schemaNames());
    }
    return schema;
  }
}
