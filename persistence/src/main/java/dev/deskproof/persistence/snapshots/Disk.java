package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.io.File;
import java.nio.file.Path;

/** Tells a full disk from other failures, for which Java has no error codes. */
final class Disk {
    private Disk() {}

    static boolean isFull(Path place, Exception failure) {
        File existing = place.toFile();
        while (!existing.exists() && existing.getParentFile() != null) {
            existing = existing.getParentFile();
        }
        String message = String.valueOf(failure.getMessage());
        return message.contains("No space left")
                || message.contains("quota exceeded")
                || (existing.canWrite() && existing.getTotalSpace() > 0 && existing.getUsableSpace() == 0);
    }

    static ProblemException failure(Path place, Exception failure) {
        return isFull(place, failure)
                ? new DiskFullException(place, failure)
                : new ProblemException(
                        new Problem(
                                "Cannot use the snapshots: " + failure.getMessage() + ".",
                                "Check the disk and the permissions of " + place + "."),
                        failure);
    }
}
