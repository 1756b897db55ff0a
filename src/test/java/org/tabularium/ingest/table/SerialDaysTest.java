package org.tabularium.ingest.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SerialDaysTest {
  @ParameterizedTest
  @CsvSource({
    "EXCEL, 1, 1900-01-01",
    "EXCEL, 61, 1900-03-01",
    "LIBRE_OFFICE, 1, 1899-12-31",
    "LIBRE_OFFICE, -115859, 1582-10-04",
    "FROM_1904, 0, 1904-01-01"
  })
  void aSerialIsTheDayThatItsProgramShows(SerialDays days, int serial, String day) {
    assertThat(days.day(serial).numeric()).isEqualTo(day);
  }
}
