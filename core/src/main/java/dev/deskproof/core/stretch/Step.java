package dev.deskproof.core.stretch;

/** Something that the program may have to do before the model's next turn. It reads from the store whether it must. */
public interface Step {
    /** Does the next piece of its work, and says whether there was any. The loop then starts over. */
    boolean take();
}
