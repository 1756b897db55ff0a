package org.tabularium.web.pages.search;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Day;
import org.tabularium.exchange.citing.Site;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.Sightings;
import org.tabularium.search.Spread;
import org.tabularium.search.index.MapPoint;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.charts.Frame;
import org.tabularium.web.charts.Land;
import org.tabularium.web.charts.MapChart;
import org.tabularium.web.charts.Viewport;
import org.tabularium.web.pages.board.BoardDrawing;

/** A search's records on a map for each period, and the earliest in each region. */
public final class Spreading {
  private static final String WARNING =
      "This maps the evidence that the archive holds, and not where or when a game was played.";

  private static final int MOST_PERIODS = 12;
  private static final int USUAL_PERIODS = 6;
  private static final List<Integer> ROUND_YEARS =
      List.of(1, 5, 10, 25, 50, 100, 250, 500, 1000, 2000, 5000, 50_000);
  private static final Pattern YEAR = Pattern.compile("(?i)([-−]?)(\\d{1,5}) ?(bce?|ce|ad)?");
  private static final int CAPTION_LETTERS = 104;

  /**
   * The years from one limit up to the next. On its map, a mark is {@code exact} for the records
   * that are dated wholly within it.
   */
  public record Period(
      int number,
      int from,
      int to,
      int within,
      int uncertain,
      MapChart map,
      String records,
      String download) {
    public String label() {
      return new DateRange(
              "", new Day(from, 1, 1), new Day(to, 12, 31), DateRange.Precision.YEAR, false)
          .label();
    }

    public String tally() {
      return Words.count(within, "record")
          + " dated within it"
          + (uncertain == 0
              ? "."
              : ", and " + Words.count(uncertain, "record") + " that may belong to it.");
    }
  }

  /** One period as a picture that stands alone. */
  public record Plate(
      Period period, String title, String land, List<BoardDrawing.Label> caption, long height) {}

  private final Parameters parameters;
  private final Sightings found;
  private final List<Integer> limits;
  private final List<Period> periods;

  public Spreading(Parameters parameters, SearchRequest request, Search search) {
    this.parameters = parameters.with("view", "spread").with("period-number");
    this.found = search.sightings(request);
    String typed = parameters.one("periods");
    this.limits = typed == null ? usualLimits() : limits(typed);
    this.periods = periods(Frame.NARROW);
  }

  public List<Period> periods() {
    return periods;
  }

  public List<Sightings.First> firsts() {
    return found.firsts();
  }

  public String warning() {
    return WARNING;
  }

  /** As the form takes them. */
  public String limits() {
    return limits.stream().map(Day::yearLabel).collect(joining(", "));
  }

  public List<Map.Entry<String, String>> hidden() {
    return parameters.with("periods").pairs();
  }

  /** Those without years or a place, or outside every period. */
  public int leftOut() {
    return found.total()
        - (int)
            found.sightings().stream()
                .filter(
                    each ->
                        !limits.isEmpty()
                            && each.years().overlaps(limits.get(0), limits.get(limits.size() - 1)))
                .count();
  }

  /** {@code subject} says what was searched for. */
  Plate plate(int number, String subject, Site site) {
    Period period =
        periods(Frame.WIDE).stream()
            .filter(each -> each.number == number)
            .findFirst()
            .orElseThrow(() -> new NotFound("period", String.valueOf(number)));
    String title =
        "Evidence, " + period.label() + (subject.isEmpty() ? "" : " (" + subject + ")") + ".";
    List<BoardDrawing.Label> caption = new ArrayList<>();
    Stream.of(
            title + " " + period.tally(),
            "A solid mark counts records dated wholly within the period. A dashed ring counts those"
                + " whose dates reach beyond it. "
                + WARNING,
            "Tabularium. Borders are today's, from Natural Earth. "
                + site.link(parameters.link(SearchView.PATH)))
        .flatMap(paragraph -> Words.wrapped(paragraph, CAPTION_LETTERS).stream())
        .forEach(
            line ->
                caption.add(
                    new BoardDrawing.Label(
                        line, 4, Frame.WIDE.height + 24 + 19L * caption.size())));
    return new Plate(
        period,
        title,
        Land.path(period.map.view()),
        caption,
        Frame.WIDE.height + 19L * (caption.size() + 1));
  }

  private List<Period> periods(Frame frame) {
    Viewport view =
        MapChart.around(found.sightings().stream().map(Sightings.Sighting::spots).toList(), frame);
    return IntStream.range(1, limits.size()).mapToObj(number -> period(number, view)).toList();
  }

  private Period period(int number, Viewport view) {
    int from = limits.get(number - 1);
    int next = limits.get(number);
    int to = number == limits.size() - 1 ? next : next == 1 ? -1 : next - 1;
    List<List<MapPoint>> spots =
        found.sightings().stream()
            .filter(each -> each.years().overlaps(from, to))
            .map(
                each ->
                    each.spots().stream()
                        .map(
                            spot ->
                                new MapPoint(
                                    spot.north(),
                                    spot.east(),
                                    each.years().from() >= from && each.years().to() <= to))
                        .toList())
            .toList();
    int within = (int) spots.stream().filter(each -> each.get(0).exact()).count();
    return new Period(
        number,
        from,
        to,
        within,
        spots.size() - within,
        MapChart.of(new Spread(spots.size(), spots, List.of()), new Tree<>(List.of()), view),
        parameters
            .with("view")
            .with("periods")
            .with("sort", "date")
            .with("from", String.valueOf(from))
            .with("to", String.valueOf(to))
            .link(SearchView.PATH),
        parameters
            .with("periods", limits())
            .with("period-number", String.valueOf(number))
            .link("/search/spread.svg"));
  }

  /** Round years. Years BCE are counted down, so their periods end on 2001, 1001 and 1. */
  private List<Integer> usualLimits() {
    if (found.sightings().isEmpty()) {
      return List.of();
    }
    int first =
        found.sightings().stream().mapToInt(each -> each.years().firstKnown()).min().orElseThrow();
    int last =
        found.sightings().stream().mapToInt(each -> each.years().lastKnown()).max().orElseThrow();
    int step =
        ROUND_YEARS.stream()
            .filter(
                years -> Math.floorDiv(last, years) - Math.floorDiv(first, years) < USUAL_PERIODS)
            .findFirst()
            .orElseThrow();
    return IntStream.rangeClosed(Math.floorDiv(first, step), Math.floorDiv(last, step) + 1)
        .mapToObj(i -> i == 0 ? 1 : i * step)
        .distinct()
        .toList();
  }

  private static List<Integer> limits(String typed) {
    List<Integer> years =
        Stream.of(typed.split(" ?[,;] ?| (?=[-−\\d])", -1))
            .map(String::strip)
            .filter(year -> !year.isEmpty())
            .map(Spreading::year)
            .distinct()
            .sorted()
            .toList();
    if (years.size() < 2 || years.size() > MOST_PERIODS + 1) {
      throw new Refusal(
          "The parameter periods takes 2 to "
              + (MOST_PERIODS + 1)
              + " years, with commas between, such as 2000 BCE, 1000 BCE, 500.");
    }
    return years;
  }

  private static int year(String typed) {
    Matcher year = YEAR.matcher(typed);
    if (!year.matches() || year.group(2).matches("0\\d+")) {
      throw new Refusal(
          "In periods, "
              + Words.quoted(typed)
              + " is no year. Write 1500 or 1500 BCE, with no comma inside.");
    }
    boolean bce =
        !year.group(1).isEmpty()
            || requireNonNullElse(year.group(3), "").toLowerCase(Locale.ROOT).startsWith("b");
    int number = Integer.parseInt(year.group(2));
    return number == 0 ? 1 : bce ? -number : number;
  }
}
