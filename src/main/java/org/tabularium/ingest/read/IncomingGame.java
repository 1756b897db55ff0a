package org.tabularium.ingest.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.DlpGame;

/** A game as the DLP's database gives it. */
public record IncomingGame(
    int dlpId,
    String name,
    @Nullable String nativeName,
    List<String> aliases,
    DlpGame.Entry entry) {}
