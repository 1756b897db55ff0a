package org.tabularium.web.pages.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.rules.format.RulesetReader;

class BoardDrawingTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 6})
  void aBoardOfCirclesHasRoomForItsWholeOuterRing(int spokes) {
    BoardDrawing drawing =
        BoardDrawing.atStart(
            RulesetReader.check(
                    "wheel.yaml",
                    """
                    id: wheel
                    name: Wheel
                    source: None
                    sides: {light: {}, dark: {}}
                    clauses:
                      - text: All the rules.
                        basis: reported
                        board: {circles: {rings: 4, spokes: %d}}
                        setup: {light: a4, dark: b4}
                        first: light
                        step: any
                        blocked: loses
                        quiet: 50
                    """
                        .formatted(spokes))
                .defaults());
    Map<String, BoardDrawing.Spot> spots =
        drawing.spots().stream().collect(Collectors.toMap(BoardDrawing.Spot::name, spot -> spot));
    BoardDrawing.Spot centre = spots.get("z1");
    long radius = centre.y() - spots.get("a4").y();
    assertThat(
            List.of(
                centre.x(),
                centre.y(),
                drawing.width() - centre.x(),
                drawing.height() - centre.y()))
        .allSatisfy(room -> assertThat(room).isGreaterThan(radius + 30));
  }
}
