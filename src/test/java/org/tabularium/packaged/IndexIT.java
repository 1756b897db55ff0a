package org.tabularium.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.storage.Database;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Folders;
import org.tabularium.storage.Home;

/** The index follows the database, and can be thrown away. */
class IndexIT {
  private static final String RETITLE =
      "update evidence set document = jsonb_set(document, '{title}', '\"%s\"') where id = '%s'";

  @TempDir Path folder;

  @Test
  void twoServersSeeEveryChangeInWhateverOrderItCommits() throws IOException, SQLException {
    try (Database outside =
        EmbeddedDatabase.open(Home.open(Template.copyTo(folder.resolve("database"))))) {
      Database.Login login = outside.login();
      Map<String, String> environment = Product.environmentOf(login);
      try (var one =
              new Product(environment, "serve", "--home", folder.resolve("one"), "--port", 0);
          var other =
              new Product(environment, "serve", "--home", folder.resolve("other"), "--port", 0);
          var slow = DriverManager.getConnection(login.url(), login.user(), login.password());
          var quick = DriverManager.getConnection(login.url(), login.user(), login.password());
          var early = slow.createStatement();
          var late = quick.createStatement()) {
        assertThat(List.of(one.total(""), other.total(""))).containsOnly(6);
        slow.setAutoCommit(false);
        early.execute(RETITLE.formatted("tortoise", "DLP.Evidence.1799"));
        late.execute(RETITLE.formatted("hare", "DLP.Evidence.1800"));
        Product.await("the later change", () -> one.total("q=hare") + other.total("q=hare") == 2);
        assertThat(one.total("q=tortoise")).isZero();
        slow.commit();
        Product.await(
            "the earlier change", () -> one.total("q=tortoise") + other.total("q=tortoise") == 2);

        assertThat(Product.run(environment, "reindex", "--home", folder.resolve("one")).out())
            .contains("rebuilt");
        assertThat(one.total("q=tortoise")).isOne();

        Folders.delete(folder.resolve("other/index"));
        late.execute(RETITLE.formatted("phoenix", "DLP.Evidence.1801"));
        Product.await("the deleted index to return", () -> other.total("q=phoenix") == 1);
        assertThat(other.total("")).isEqualTo(6);
      }
    }
  }
}
