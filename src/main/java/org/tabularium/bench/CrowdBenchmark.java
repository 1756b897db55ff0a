package org.tabularium.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.Progress;
import org.tabularium.scans.Scans;
import org.tabularium.search.index.SearchIndex;

/**
 * Times a record's page alone, and beside crowds of costly requests and of clients that do not
 * read.
 */
public final class CrowdBenchmark {
  private static final String PAGE = "/evidence/DLP.Evidence.1800";
  private static final String EXPORT = "/api/v1/export?format=csv";
  private static final int CROWD = 30;
  private static final int STALLED = 500;
  private static final int WARM_UP = 600;
  private static final int TIMINGS = 100;
  private static final Duration LONGEST_TIMING = Duration.ofSeconds(8);
  private static final int SCAN_SIDE = 2_600;

  /** A number replaces the {@code #}, so that no kept answer serves. */
  private static final List<String> COSTLY =
      List.of(
          EXPORT,
          "/sitemap.xml",
          "/sitemap.xml?n=#",
          "/sources",
          "/sources?n=#",
          "/games?n=#",
          "/api/v1/sources?n=#",
          "/oai?verb=ListRecords&metadataPrefix=oai_dc",
          "/boards?like=%5B%7Bgrid:+%7Bfrom:+a1,+to:+g7,+diagonals:+crosses%7D%7D%5D&n=#",
          "/search?view=spread&n=#",
          "/search/spread.svg?period-number=1&n=#",
          "/dossier?format=docx&n=#" + ("&item=" + PAGE).repeat(10));

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final AtomicInteger numbers = new AtomicInteger();
  private final int port;
  private final PrintWriter out;

  /** The server is this process's own, on loopback. */
  public CrowdBenchmark(int port, PrintWriter out) {
    this.port = port;
    this.out = out;
  }

  public void run(
      int records,
      Importer importer,
      Catalogue catalogue,
      SearchIndex index,
      BiConsumer<String, Scans.Checked> attaching)
      throws IOException {
    new Corpus(catalogue)
        .withTable(
            "crowd",
            records,
            file ->
                importer.run(
                    List.of(Input.of(file)), ImportOptions.by("benchmark"), Progress.UNHEARD));
    String scan = attachNoise(catalogue.ids().get(records), attaching);
    index.catchUp();
    IntStream.range(0, WARM_UP).forEach(i -> ask(PAGE).join());
    double alone = median(PAGE);
    out.printf(Locale.ENGLISH, "%,d records. A record's page alone: %.1f ms%n", records, alone);
    out.printf("%7s  %-24s%s%n", "times", "their statuses", "beside");
    for (String path : COSTLY) {
      besideCrowd(path, alone);
    }
    for (String path : List.of(scan, EXPORT, "/sitemap.xml")) {
      besideStalled(path, alone);
    }
    String unknown =
        IntStream.range(0, 200).mapToObj(i -> "source=unknown-" + i).collect(joining("&"));
    median("/api/v1/evidence?" + unknown);
    out.printf(
        Locale.ENGLISH,
        "A search with 200 unknown sources costs %.1f searches%n",
        median("/api/v1/evidence?" + unknown) / median("/api/v1/evidence"));
    out.println(Heap.summary());
  }

  private void besideCrowd(String path, double alone) {
    Map<Integer, Integer> statuses = new ConcurrentSkipListMap<>();
    var over = new AtomicBoolean();
    List<CompletableFuture<Integer>> crowd =
        IntStream.range(0, CROWD).mapToObj(i -> keepAsking(path, statuses, over)).toList();
    double beside = median(PAGE);
    over.set(true);
    crowd.forEach(CompletableFuture::join);
    row(beside / alone, statuses, CROWD + " asking for " + path);
  }

  private CompletableFuture<Integer> keepAsking(
      String path, Map<Integer, Integer> statuses, AtomicBoolean over) {
    return ask(path)
        .thenCompose(
            status -> {
              statuses.merge(status, 1, Integer::sum);
              return over.get()
                  ? CompletableFuture.completedFuture(status)
                  : keepAsking(path, statuses, over);
            });
  }

  private void besideStalled(String path, double alone) throws IOException {
    Map<Integer, Integer> statuses = new TreeMap<>();
    List<Socket> stalled = new ArrayList<>();
    try {
      for (int i = 0; i < STALLED; i++) {
        var socket = new Socket();
        stalled.add(socket);
        socket.setReceiveBufferSize(1 << 12);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket
            .getOutputStream()
            .write(("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
      }
      for (Socket socket : stalled) {
        String status =
            new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
        statuses.merge(Integer.valueOf(StringUtils.substringAfter(status, " ")), 1, Integer::sum);
      }
      row(median(PAGE) / alone, statuses, STALLED + " stalled on " + path);
    } finally {
      IOUtils.close(stalled.toArray(Socket[]::new));
    }
  }

  private void row(double times, Map<Integer, Integer> statuses, String beside) {
    out.printf(
        Locale.ENGLISH, "%7.1f  %-24s%s%n", times, statuses, StringUtils.abbreviate(beside, 60));
  }

  /** In milliseconds. */
  private double median(String path) {
    List<Double> times = new ArrayList<>();
    long deadline = System.nanoTime() + LONGEST_TIMING.toNanos();
    while (times.size() < TIMINGS && System.nanoTime() < deadline) {
      long start = System.nanoTime();
      int status = ask(path).join();
      if (status != 200) {
        throw new IllegalStateException(path + " answered " + status);
      }
      times.add((System.nanoTime() - start) / 1e6);
    }
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  private CompletableFuture<Integer> ask(String path) {
    URI address =
        URI.create(
            "http://localhost:"
                + port
                + path.replace("#", String.valueOf(numbers.incrementAndGet())));
    return client
        .sendAsync(
            HttpRequest.newBuilder(address).timeout(Duration.ofMinutes(1)).build(),
            HttpResponse.BodyHandlers.discarding())
        .thenApply(HttpResponse::statusCode);
  }

  /** A picture of 20 MB. Returns its path. */
  private static String attachNoise(String id, BiConsumer<String, Scans.Checked> attaching)
      throws IOException {
    var image = new BufferedImage(SCAN_SIDE, SCAN_SIDE, BufferedImage.TYPE_3BYTE_BGR);
    new SplittableRandom(1)
        .nextBytes(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
    Path file = Files.createTempFile("noise", ".png");
    try {
      ImageIO.write(image, "png", file.toFile());
      var checked = new Scans.Checked(file, "noise.png", null, null);
      attaching.accept(id, checked);
      return "/evidence/" + id + "/scans/" + checked.scan.sha256();
    } finally {
      Files.delete(file);
    }
  }
}
