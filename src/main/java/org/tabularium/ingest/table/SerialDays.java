package org.tabularium.ingest.table;

import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.TimeZone;
import java.time.LocalDate;
import java.time.temporal.JulianFields;
import java.util.Locale;
import org.tabularium.dates.Day;

/** How a spreadsheet numbers its days. Programs agree from March 1900, and not before. */
enum SerialDays {
  EXCEL,
  LIBRE_OFFICE,
  FROM_1904;

  private static final LocalDate FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15);

  Day day(int serial) {
    // Excel counts a 29 February 1900, which there was not.
    boolean beforeFalseLeapDay = this == EXCEL && serial > 0 && serial < 60;
    LocalDate zero =
        this == FROM_1904
            ? LocalDate.of(1904, 1, 1)
            : LocalDate.of(1899, 12, beforeFalseLeapDay ? 31 : 30);
    LocalDate day = zero.plusDays(serial);
    if (this == LIBRE_OFFICE && day.isBefore(FIRST_GREGORIAN_DAY)) {
      // It shows such days in the Julian calendar, and so they were typed.
      var julian = new GregorianCalendar(TimeZone.GMT_ZONE, Locale.ROOT);
      julian.clear();
      julian.set(Calendar.JULIAN_DAY, Math.toIntExact(day.getLong(JulianFields.JULIAN_DAY)));
      return historical(
          julian.get(Calendar.EXTENDED_YEAR),
          julian.get(Calendar.MONTH) + 1,
          julian.get(Calendar.DAY_OF_MONTH));
    }
    return historical(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
  }

  private static Day historical(int year, int month, int day) {
    return new Day(year > 0 ? year : year - 1, month, day);
  }
}
