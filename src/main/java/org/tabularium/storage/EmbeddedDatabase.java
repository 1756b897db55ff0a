package org.tabularium.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;

/**
 * The home's own PostgreSQL, shared by every command that runs on that home. The first one in
 * starts it and the last one out stops it. The system drops a dead process's locks, so a server
 * left running by a kill is simply taken over.
 */
public final class EmbeddedDatabase implements Database {
  private final Home home;
  private final PostgresCluster cluster;
  private final FileChannel users;
  private final Login login;

  private EmbeddedDatabase(Home home, PostgresCluster cluster, FileChannel users, Login login) {
    this.home = home;
    this.cluster = cluster;
    this.users = users;
    this.login = login;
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
  public void close() throws IOException {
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
