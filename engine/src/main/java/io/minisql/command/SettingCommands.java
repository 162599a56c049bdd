package io.minisql.command;

import io.minisql.command.Command.Column;
import io.minisql.config.SessionSettings;
import io.minisql.config.Setting;
import io.minisql.plan.statement.ResetStatement;
import io.minisql.plan.statement.SetStatement;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** {@code SET} and {@code RESET}. */
final class SettingCommands {
  private SettingCommands() {}

  static Command set(SetStatement statement, SessionSettings settings) {
    String name = statement.name();
    String value = statement.value();
    if (name != null && value != null) {
      return Command.action(statement, context -> settings.set(name, value));
    }
    Column<Setting> names = Column.text("name", Setting::key);
    Column<Setting> values = Column.text("value", setting -> settings.current().text(setting));
    if (name != null) {
      return Command.listing(statement, () -> List.of(Setting.named(name)), List.of(names, values));
    }
    return Command.listing(
        statement,
        () -> Stream.of(Setting.values()).sorted(Comparator.comparing(Setting::key)).toList(),
        List.of(names, values, Column.text("description", Setting::doc)));
  }

  static Command reset(ResetStatement statement, SessionSettings settings) {
    String name = statement.name();
    return Command.action(
        statement, name == null ? context -> settings.resetAll() : context -> settings.reset(name));
  }
}
