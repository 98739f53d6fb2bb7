package shufflescope;

/** Unwinds the job's code once the engine knows why it ends. */
final class Stop extends Error {
    Stop() {}
}
