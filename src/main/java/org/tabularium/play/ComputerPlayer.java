package org.tabularium.play;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.tabularium.rules.Match;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Turns;
import org.tabularium.text.Refusal;

/**
 * Chooses turns by searching deeper and deeper until its effort is spent. It draws no throw, so it
 * never sees one in advance. Not thread-safe.
 */
public final class ComputerPlayer {
  private final Budget budget;
  private final Search search;

  /** The legal turns at the root, the most promising first. */
  private int[] order = new int[64];

  private SplittableRandom random;

  public ComputerPlayer(Rules rules, Level level, SplittableRandom random) {
    this(rules, level.budget(), random);
  }

  public ComputerPlayer(Rules rules, Budget budget, SplittableRandom random) {
    this.budget = budget;
    this.random = random;
    this.search =
        rules.hasChance() || rules.teams() > 2
            ? new Expectimax(rules)
            : new AlphaBeta(rules, budget.followsCaptures());
  }

  /** Forgets earlier games, and from now on plays as a new player with this seed would. */
  public void restart(SplittableRandom seeded) {
    random = seeded;
    search.forget();
  }

  /**
   * The index of one of the legal turns of a side that has a choice to make. It answers early if
   * {@code outOfTime} says so.
   */
  public int choose(Match match, BooleanSupplier outOfTime) {
    if (match.state().isChance()) {
      throw new IllegalStateException("A throw is drawn, not chosen");
    }
    int count = match.turns().size();
    if (count == 1 || random.nextDouble() < budget.chanceOfAnyMove()) {
      return random.nextInt(count);
    }
    shuffleWithCapturesFirst(match.turns());
    search.begin(match, budget.effort() >> random.nextInt(budget.halvings() + 1), outOfTime);
    try {
      for (int depth = 1; depth <= budget.depth() && !search.stopped; depth++) {
        search.hasSeenEachTurn = depth > 1;
        if (Search.isCertain(bringBestToFront(match, depth))) {
          break;
        }
      }
    } catch (Refusal tooManyTurns) {
      // Some line ahead cannot be listed. The best turn so far stands.
    }
    return order[0];
  }

  /** The first of equally good turns is played, so the shuffle is what makes games differ. */
  private void shuffleWithCapturesFirst(Turns legal) {
    if (order.length < legal.size()) {
      order = new int[2 * legal.size()];
    }
    for (int turn = 0; turn < legal.size(); turn++) {
      int slot = random.nextInt(turn + 1);
      order[turn] = order[slot];
      order[slot] = turn;
    }
    for (int i = 1; i < legal.size(); i++) {
      int captures = legal.captures(order[i]);
      int slot = i;
      while (slot > 0 && legal.captures(order[slot - 1]) < captures) {
        slot--;
      }
      moveUp(i, slot);
    }
  }

  private int bringBestToFront(Match match, int depth) {
    int best = -Search.BEYOND_ALL;
    for (int i = 0; i < match.turns().size(); i++) {
      int value = search.valueOf(match, order[i], depth, best);
      if (search.stopped) {
        break;
      }
      if (value > best) {
        best = value;
        moveUp(i, 0);
      }
    }
    return best;
  }

  private void moveUp(int from, int to) {
    int turn = order[from];
    System.arraycopy(order, to, order, to + 1, from - to);
    order[to] = turn;
  }
}
