package io.minisql.jdbc.support;

/** The name and version that the driver and the database report. */
public final class Product {
  public static final String NAME = "minisql";
  public static final int MAJOR_VERSION = 0;
  public static final int MINOR_VERSION = 1;
  public static final String VERSION = MAJOR_VERSION + "." + MINOR_VERSION;

  private Product() {}
}
