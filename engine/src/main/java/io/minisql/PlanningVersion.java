package io.minisql;

import io.minisql.config.Settings;
import io.minisql.source.StatementContext;
import io.minisql.storage.StoreCatalog;

/** All that a session's plans depend on, as it was at one moment. */
final class PlanningVersion {
  private final Session session;
  private final Settings settings;
  private final long stored;
  private final long changes;

  PlanningVersion(Session session, Settings settings, StoreCatalog stored) {
    this.session = session;
    this.settings = settings;
    this.stored = stored.version();
    this.changes = countChanges();
  }

  /** Whether plans made then suit a statement with these settings and stored objects. */
  boolean holds(Settings currentSettings, StoreCatalog objects) {
    return stored == objects.version()
        && changes == countChanges()
        && (settings == currentSettings || settings.equals(currentSettings));
  }

  boolean holds(StatementContext context) {
    return holds(context.settings(), session.catalog().stored(context));
  }

  /** Whether plans made then suit the session's next statement. */
  boolean holds() {
    return holds(session.settings(), session.catalog().stored());
  }

  /** Each of these only grows, so their sum changes whenever one does. */
  private long countChanges() {
    return session.catalog().version()
        + session.cacheManager().version()
        + session.functions().version()
        + session.extensions().version();
  }
}
