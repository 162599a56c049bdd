package io.minisql.function.scalar;

import io.minisql.error.SqlError;
import io.minisql.function.value.Conversions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The parts of a date or time that SQL can name. Those from HOUR on need no date. */
public enum DateField {
  MILLENNIUM("millennium"),
  CENTURY("century"),
  DECADE("decade"),
  YEAR("year years yy yyyy"),
  ISO_YEAR("iso_year iso_week_year isoyear week_year yearofweek"),
  QUARTER("quarter quarters"),
  MONTH("month months mm m mon"),
  WEEK("week weeks ww wk iso_week weekofyear"),
  DAY("day days dd d day_of_month dayofmonth"),
  DAY_OF_YEAR("day_of_year dayofyear doy dy"),
  DAY_OF_WEEK("day_of_week dayofweek"),
  ISO_DAY_OF_WEEK("iso_day_of_week isodow"),
  DOW("dow"),
  HOUR("hour hours hh"),
  MINUTE("minute minutes mi n"),
  SECOND("second seconds ss s"),
  MILLISECOND("millisecond milliseconds ms"),
  MICROSECOND("microsecond microseconds mcs"),
  NANOSECOND("nanosecond ns"),
  EPOCH("epoch");

  private final String spellings;

  DateField(String spellings) {
    this.spellings = spellings;
  }

  static DateField named(String function, String name) {
    List<String> known = new ArrayList<>();
    for (DateField field : values()) {
      known.addAll(List.of(field.spellings.split(" ")));
      if (known.contains(name.toLowerCase(Locale.ROOT).replace("sql_tsi_", ""))) {
        return field;
      }
    }
    throw SqlError.INVALID_ARGUMENT
        .with(function, "unknown date or time unit " + Conversions.quoted(name))
        .suggesting(name, known);
  }
}
