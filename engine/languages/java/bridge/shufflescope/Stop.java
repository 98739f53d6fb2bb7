package shufflescope;

/** Thrown to get out of the job's code when the engine has already been told why that code ends. */
final class Stop extends Error {
    Stop() {}
}
