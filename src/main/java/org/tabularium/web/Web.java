package org.tabularium.web;

import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.core.Application;

/** Every resource may wait for the database, even one that returns a template. */
@Blocking
public class Web extends Application {}
