package dev.deskproof.core.check;

/** What a file is to a check that names it. */
enum Role {
    /** It is run to decide the check. */
    JUDGE,
    /** It says what is right: an expected output, a schema or a configuration. */
    YARDSTICK,
    /** It is handed to a program, perhaps to steer it. */
    INPUT,
    /** Like an input, but the files below it are not meant. */
    LONE_INPUT,
    /** A runner looks in it for tests, so the code below it is not meant. */
    SEARCHED,
    /** A package script or a make recipe runs it, or judges by it. */
    CALLED,
    /** It is a target of make, which does nothing if such a file appears. */
    TARGET,
    /** It is what gets judged. */
    SUBJECT,
    /** The check itself writes it. */
    OUTPUT
}
