package dev.deskproof.core.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A write found no room. Thrown by a tool or the store, it pauses the run instead of failing it. */
public final class DiskFullException extends ProblemException {
    public DiskFullException(Path place, @Nullable Throwable source) {
        super(new Problem("The disk that holds " + place + " is full.", "Free some space, then resume."), source);
    }
}
