package dev.deskproof.core.check;

import dev.deskproof.core.snapshot.FileChange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Recognises what a build made, which may still hold a changed test after the original is put back. */
public final class BuildOutput {
    /** ELF, Mach-O of 64 bits and universal, and PE. */
    private static final Set<Integer> PROGRAM_MARKS = Set.of(0x7F454C46, 0xCFFAEDFE, 0xCAFEBABE, 0x4D5A9000);

    private BuildOutput() {}

    /** Whether a file with this mode and content is a compiled program. */
    public static boolean isProgram(int mode, InputStream content) throws IOException {
        byte[] start = content.readNBytes(Integer.BYTES);
        return isExecutable(mode)
                && start.length == Integer.BYTES
                && PROGRAM_MARKS.contains(ByteBuffer.wrap(start).getInt());
    }

    public static boolean isExecutable(int mode) {
        return (mode & 0111) != 0;
    }

    public static boolean isInstalled(String path) {
        return UsualFiles.isInstalled(path);
    }

    /** Which changes are to generated scripts that are tests, or are named like one of the changed pinned files. */
    public static Predicate<FileChange> transpiledFrom(List<FileChange> pinned) {
        Set<String> stems = pinned.stream().map(BuildOutput::stemOf).collect(Collectors.toSet());
        return change -> change.generated()
                && UsualFiles.mayBeTranspiled(change.path())
                && (UsualFiles.isTest(change.path()) || stems.contains(stemOf(change)));
    }

    private static String stemOf(FileChange change) {
        return RelativePaths.name(change.path()).replaceFirst("\\.[^.]*$", "");
    }
}
