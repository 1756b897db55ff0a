package org.tabularium.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * The home's own PostgreSQL, shared by every command that runs on that home. The first one in
 * starts it and the last one out stops it. The system drops a dead process's locks, so a server
 * left running by a kill is simply taken over.
 */
public final class EmbeddedDatabase implements Database {
  private static final int SECONDS_BETWEEN_LOOKS = 3;

  private final Home home;
  private final PostgresCluster cluster;
  private final FileChannel users;
  private final Login login;
  private final ScheduledExecutorService watch =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            var thread = new Thread(task, "database-watch");
            thread.setDaemon(true);
            return thread;
          });

  private EmbeddedDatabase(Home home, PostgresCluster cluster, FileChannel users, Login login) {
    this.home = home;
    this.cluster = cluster;
    this.users = users;
    this.login = login;
    var unused =
        watch.scheduleWithFixedDelay(
            this::revive, SECONDS_BETWEEN_LOOKS, SECONDS_BETWEEN_LOOKS, TimeUnit.SECONDS);
  }

  public static EmbeddedDatabase open(Home home) throws IOException {
    try (FileChannel door = home.lockFile("database.lock")) {
      door.lock();
      var cluster = new PostgresCluster(home, PostgresPrograms.unpackedIn(home));
      Login login = cluster.startOrJoin();
      FileChannel users = home.lockFile("database-users.lock");
      users.lock(0, Long.MAX_VALUE, true);
      return new EmbeddedDatabase(home, cluster, users, login);
    }
  }

  @Override
  public Login login() {
    return login;
  }

  @Override
  public synchronized void close() throws IOException {
    watch.shutdown();
    try (FileChannel door = home.lockFile("database.lock")) {
      door.lock();
      users.close();
      try (FileChannel others = home.lockFile("database-users.lock")) {
        if (others.tryLock() != null) {
          stopCluster();
        }
      }
    }
  }

  /** Nobody else looks after this database, so one that has died is started again. */
  private synchronized void revive() {
    try {
      if (!watch.isShutdown() && !cluster.isRunning()) {
        try (FileChannel door = home.lockFile("database.lock")) {
          door.lock();
          cluster.startOrJoin();
        }
      }
    } catch (IOException | RuntimeException | Error e) {
      // A task that throws is never run again, even where another thread took the memory.
      System.err.println(
          "The database has stopped, and cannot be started again yet: " + e.getMessage());
    }
  }

  /**
   * The command's work is done and stored, so a server that will not stop is no reason to fail it.
   */
  private void stopCluster() {
    try {
      cluster.stop();
    } catch (IOException e) {
      System.err.println(
          "The database was left running, for the next command to take over: " + e.getMessage());
    }
  }
}
