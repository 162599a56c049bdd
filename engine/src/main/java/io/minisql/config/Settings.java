package io.minisql.config;

import java.time.ZoneId;
import java.util.List;

/** An immutable set of values for the settings. */
public final class Settings {
  public static final Settings DEFAULTS = new Settings();

  private Settings() {}

  public int threads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The most bytes that one statement may hold. */
  public long memoryLimit() {
    return Runtime.getRuntime().maxMemory() / 10 * 6;
  }

  /** The most bytes of decoded file columns to keep; 0 turns the cache off. */
  public long columnCache() {
    return Runtime.getRuntime().maxMemory() / 10 * 3;
  }

  public CodegenMode codegen() {
    return CodegenMode.AUTO;
  }

  /** The most rows that operators pass on at a time. */
  public int batchRows() {
    return 4096;
  }

  /** Whether {@code disabled_rules} names this optional rule, or is {@code *}. */
  public boolean disablesRule(String name) {
    return false;
  }

  public ZoneId timeZone() {
    return ZoneId.systemDefault();
  }

  public boolean readOnly() {
    return false;
  }

  /** The paths that SQL may reach; empty allows all. */
  public List<String> allowedPaths() {
    return List.of();
  }
}
