import game.Game;
import java.util.concurrent.ThreadLocalRandom;
import other.GameLoader;
import other.context.Context;
import other.trial.Trial;

/**
 * Times Ludii as "tabularium rules bench" times our engine: random games of at most 200 moves, on
 * one thread, after a warm-up. Run by scripts/bench-beside-ludii, with a game's name and seconds.
 */
public final class LudiiBench {
  private static final int MOST_MOVES = 200;
  private static final int WARM_UP_SECONDS = 10;

  private LudiiBench() {}

  public static void main(String[] arguments) {
    Game game = GameLoader.loadGameFromName(arguments[0] + ".lud");
    if (game == null) {
      System.err.println("Ludii has no game " + arguments[0] + " on this class path.");
      System.exit(1);
    }
    movesPerSecond(game, WARM_UP_SECONDS);
    System.out.println(movesPerSecond(game, Integer.parseInt(arguments[1])) + " moves/s");
  }

  private static long movesPerSecond(Game game, int seconds) {
    Context context = new Context(game, new Trial(game));
    long moves = 0;
    long began = System.nanoTime();
    while (System.nanoTime() - began < seconds * 1e9) {
      game.start(context);
      // Setting the pieces out counts as moves too.
      int setUp = context.trial().numMoves();
      game.playout(context, null, 1.0, null, 0, MOST_MOVES, ThreadLocalRandom.current());
      moves += context.trial().numMoves() - setUp;
    }
    return Math.round(moves * 1e9 / (System.nanoTime() - began));
  }
}
