package library;

/** Left out of the jar. */
class Absent {}
