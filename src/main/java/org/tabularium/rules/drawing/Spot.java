package org.tabularium.rules.drawing;

/** A place on the page. */
record Spot(double x, double y) {
  /** Files give coordinates to two or three decimals, so nearer than this is the same place. */
  static final double TOLERANCE = 0.01;

  double distance(Spot other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  Spot towards(Spot other, double fraction) {
    return new Spot(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
  }

  /** Whether this lies on the straight stroke between two spots, its ends included. */
  boolean between(Spot from, Spot to) {
    double length = from.distance(to);
    double along = ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
    return distance(from.towards(to, Math.max(0, Math.min(1, along / length)))) < TOLERANCE;
  }

  /** By how many degrees a path from one spot to another turns left here. */
  double turn(Spot from, Spot to) {
    double turn =
        Math.toDegrees(Math.atan2(to.y - y, to.x - x) - Math.atan2(y - from.y, x - from.x));
    return Math.IEEEremainder(turn, 360);
  }
}
