package dev.deskproof.tools.sandbox;

import dev.deskproof.tools.files.FolderCopy;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What bubblewrap shows in place of the writable folder, so that commands cannot change the real one. */
sealed interface StandIn {
    /** The arguments that put it at the folder's path. */
    List<Object> replacing(Path folder);

    /** The arguments that show another writable folder without letting it change. */
    List<Object> sparing(Path folder);

    /** The real files, with every change going to a folder of its own. Nothing is copied until it is written. */
    record Overlay(Path changes, Path work) implements StandIn {
        @Override
        public List<Object> replacing(Path folder) {
            return List.of("--overlay-src", folder, "--overlay", changes, work, folder);
        }

        @Override
        public List<Object> sparing(Path folder) {
            return List.of("--overlay-src", folder, "--tmp-overlay", folder);
        }
    }

    /** A copy that borrows git's objects from the real folder. */
    record Copy(Path copy) implements StandIn {
        static final Path BORROWED_OBJECTS = Path.of("/run/git-objects");

        @Override
        public List<Object> replacing(Path folder) {
            Path objects = folder.resolve(FolderCopy.GIT_OBJECTS);
            // A link here must not show what it leads to.
            return Programs.real(objects).equals(Optional.of(objects))
                    ? List.of("--bind", copy, folder, "--ro-bind", objects, BORROWED_OBJECTS)
                    : List.of("--bind", copy, folder);
        }

        @Override
        public List<Object> sparing(Path folder) {
            return List.of("--ro-bind", folder, folder);
        }
    }
}
